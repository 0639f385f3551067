declare const self: ServiceWorkerGlobalScope;

/** As `Push` in workers/api/push/send.ts writes it. */
interface Push {
  readonly title: string;
  readonly body: string;
  readonly lang: string;
  readonly path: string;
  readonly tag: string;
  readonly insists: boolean;
}

export function showPush({ title, body, lang, path, tag, insists }: Push): Promise<void> {
  return self.registration.showNotification(title, {
    body,
    lang,
    tag,
    dir: "auto",
    data: path,
    requireInteraction: insists,
  });
}

export async function showPage(path: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : self.clients.openWindow(path));
}
