import { serveStandIn } from "./serve";

/** The calls of Cloudflare's API that wrangler makes in a deployment, for one account. */
export async function startCloudflare() {
  const account = {
    databases: [],
    buckets: [],
    migrations: [],
    workers: {},
    uploads: [],
    dnsRecords: [],
    /** Each Custom Domain, with its worker. */
    domains: {},
    refusals: 0,
    failsOn: undefined,
  };
  const ok = (result, more = {}) => [
    200,
    { success: true, errors: [], messages: [], result, ...more },
  ];
  const refused = (status, code, message) => [
    status,
    { success: false, errors: [{ code, message }], messages: [], result: null },
  ];
  const noWorker = refused(404, 10007, "This Worker does not exist on your account.");

  function upload(name, body) {
    const metadata = JSON.parse(/name="metadata".*?\r\n\r\n(.*?)\r\n--/s.exec(body)[1]);
    const secrets = Object.fromEntries(
      metadata.bindings
        .filter(({ type }) => type === "secret_text")
        .map(({ name, text }) => [name, text]),
    );
    const bindings = metadata.bindings.filter(
      ({ type }) => !["secret_text", "inherit"].includes(type),
    );
    account.workers[name] = {
      ...account.workers[name],
      secrets: { ...account.workers[name]?.secrets, ...secrets },
      bindings,
      flags: metadata.compatibility_flags,
    };
    account.uploads.push(name);
    return ok({
      id: name,
      deployment_id: "0".repeat(32),
      startup_time_ms: 1,
      resources: { script: { etag: name } },
    });
  }

  function query(sql) {
    for (const [, name] of sql.matchAll(
      /INSERT INTO d1_migrations \(name\)\s+values \('(.+?)'\)/gi,
    ))
      account.migrations.push(name);
    const results = /^\s*SELECT \*/.test(sql)
      ? account.migrations.map((name, id) => ({ id, name }))
      : [];
    return ok([{ success: true, results, meta: { duration: 1 } }]);
  }

  function domainChanges(name, origins) {
    const asked = origins.map(({ hostname }) => hostname);
    const listed = (hosts, more = (_) => ({})) =>
      hosts.map((hostname) => ({ hostname, ...more(hostname) }));
    return {
      conflicting: listed(asked.filter((host) => account.dnsRecords.includes(host))),
      updated: listed(
        asked.filter((host) => account.domains[host]),
        (host) => ({ modified: account.domains[host] !== name }),
      ),
      removed: listed(
        Object.keys(account.domains).filter(
          (host) => account.domains[host] === name && !asked.includes(host),
        ),
      ),
    };
  }

  function setDomains(name, { origins, override_existing_dns_record, override_existing_origin }) {
    const { conflicting, updated, removed } = domainChanges(name, origins);
    if (conflicting.length > 0 && !override_existing_dns_record)
      return refused(409, 100117, "Hostname already has externally managed DNS records");
    if (updated.some(({ modified }) => modified) && !override_existing_origin)
      return refused(409, 100116, "Hostname already in use");
    for (const { hostname } of removed) delete account.domains[hostname];
    for (const { hostname } of origins) account.domains[hostname] = name;
    account.dnsRecords = account.dnsRecords.filter((host) => !account.domains[host]);
    return ok({});
  }

  const standIn = await serveStandIn(({ method, url, body }) => {
    const path = url.pathname.replace(/^\/accounts\/\w+\//, "");
    const [, name, part = ""] = /^workers\/(?:scripts|services)\/([\w-]+)\/?(.*)/.exec(path) ?? [];
    const worker = account.workers[name];
    if (account.failsOn?.test(path)) {
      account.refusals++;
      return refused(403, 10000, "Authentication error");
    }
    if (path === "d1/database" && method === "GET") return ok(account.databases);
    if (path === "d1/database") {
      account.databases.push({ ...JSON.parse(body), uuid: "11111111-1111-4111-8111-111111111111" });
      return ok(account.databases.at(-1));
    }
    if (path.endsWith("/query")) return query(JSON.parse(body).sql);
    if (path === "r2/buckets") {
      const bucket = JSON.parse(body).name;
      return account.buckets.includes(bucket)
        ? refused(409, 10004, "The bucket you tried to create already exists, and you own it.")
        : ok({ made: account.buckets.push(bucket) });
    }
    if (path === "workers/subdomain") return ok({ subdomain: "example" });
    if (part === "assets-upload-session") return ok({ jwt: "all-there", buckets: [] });
    if (name && part === "" && method === "PUT") return upload(name, body);
    if (name && !worker) return noWorker;
    if (part === "domains/changeset") return ok(domainChanges(name, JSON.parse(body)));
    if (part === "domains/records") return setDomains(name, JSON.parse(body));
    if (part === "subdomain" && method === "POST")
      worker.hasPreviews = JSON.parse(body).previews_enabled;
    if (part === "secrets")
      return ok(
        Object.keys(worker.secrets).map((secret) => ({ name: secret, type: "secret_text" })),
      );
    if (part === "settings" && method === "PATCH") {
      for (const [, key, text] of body.matchAll(/"name":"(\w+)","text":"(.*?)"/g))
        worker.secrets[key] = text;
      return ok(worker.secrets);
    }
    if (part === "settings") return ok({ bindings: [] });
    if (part === "schedules")
      return ok(Object.assign(worker, { crons: JSON.parse(body).map(({ cron }) => cron) }));
    if (part === "versions") return upload(name, body);
    if (part === "deployments")
      return ok(method === "GET" ? { deployments: [] } : { id: "deployment" });
    if (name)
      return ok({
        enabled: true,
        previews_enabled: true,
        default_environment: { script: { tag: name, last_deployed_from: "wrangler" } },
      });
    return ok({});
  });
  return { account, variables: variablesForCloudflareAt(standIn.origin), stop: standIn.stop };
}

/** With these, wrangler calls `origin` in place of Cloudflare. */
export function variablesForCloudflareAt(origin: string) {
  return {
    CLOUDFLARE_API_BASE_URL: origin,
    CLOUDFLARE_API_TOKEN: "stand-in",
    CLOUDFLARE_ACCOUNT_ID: "0".repeat(32),
  };
}
