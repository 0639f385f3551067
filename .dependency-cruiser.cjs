// Holds the layers. Each layers.json lists its folders from the top down, and imports only run down.
const { readdirSync } = require("node:fs");

/** With `ofTypesToo` off, a folder may still name a higher one's types, which leave no trace at run time. */
function layersOf(parent, { ofTypesToo }) {
  const folders = Object.keys(require(`./${parent}/layers.json`));
  const unlisted = readdirSync(parent, { withFileTypes: true }).find(
    (entry) => entry.isDirectory() && !entry.name.startsWith(".") && !folders.includes(entry.name),
  );
  if (unlisted) throw new Error(`Give ${unlisted.name} its place in ${parent}/layers.json`);
  return folders.slice(1).map((folder, above) => ({
    name: `${parent}/${folder} imports only the folders below it`,
    severity: "error",
    from: { path: `^${parent}/${folder}/` },
    to: {
      path: `^${parent}/(${folders.slice(0, above + 1).join("|")})/`,
      ...(!ofTypesToo && { dependencyTypesNot: ["type-only"] }),
    },
  }));
}

const rule = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...layersOf("app", { ofTypesToo: true }),
    ...layersOf("app/features", { ofTypesToo: false }),
    ...layersOf("workers/api", { ofTypesToo: true }),
    rule("The app knows nothing of what runs it", { path: "^app/" }, { path: "^(workers|cli)/" }),
    rule(
      "Only app/visitor knows a cookie",
      { path: "^(app|workers)/", pathNot: "^app/(visitor|edge/cookies)/" },
      { path: "^(app/edge/cookies/|node_modules/cookie/)", dependencyTypesNot: ["type-only"] },
    ),
    rule(
      "The UI knows nothing of requests or the API",
      { path: "^app/ui/" },
      { path: "^app/(edge|v5)/" },
    ),
    rule(
      "The API shares only the domain, the log and the v5 schemas",
      { path: "^workers/api/" },
      { path: "^(app|workers/storefront|cli)/", pathNot: "^app/(domain|log|v5/(?!client))" },
    ),
    rule(
      "No file imports itself by way of others",
      { path: "^(app|workers)/" },
      { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    ),
  ],
  options: {
    doNotFollow: "node_modules",
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
  },
};
