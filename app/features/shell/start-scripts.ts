// Inlined at the end of the page. On a slow connection the scripts would hold up the pictures that
// the customer is waiting for, so they are asked for once the page has loaded, or has had its chance to.

const LONGEST_WAIT_MS = 1000;

function startScripts(): void {
  const styles = document.getElementById("all-styles") as HTMLLinkElement;
  styles.addEventListener("load", () => styles.toggleAttribute("data-loaded", true));
  if (!styles.href) styles.href = styles.dataset.href ?? "";
  for (const held of document.querySelectorAll<HTMLTemplateElement>("template[data-scripts]"))
    held.replaceWith(document.importNode(held.content, true));
}

addEventListener("load", startScripts);
setTimeout(startScripts, LONGEST_WAIT_MS);
