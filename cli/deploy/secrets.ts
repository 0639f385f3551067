import { hashOf, newSecret } from "../secret";

type Secrets = Record<string, string>;

interface SecretPlan {
  readonly api: Secrets;
  readonly storefront: Secrets;
  /** Given when a new one is made. Only its hash is stored. */
  readonly platformKey: string | undefined;
}

/** The names of the secrets that each worker has. */
interface Present {
  readonly api: readonly string[];
  readonly storefront: readonly string[];
}

/** Taken from the environment where they are set. Nothing that turns on a demo feature or a test server is among them. */
const PASSED_ON = {
  api: /^(TWILIO_(?!BASE_URL)\w+|API_URL|SITE_URL|LOG_LEVEL)$/,
  storefront: /^(COOKIE_SECRETS|TILE_URL|TILE_ATTRIBUTION|GEOCODER_URL|CACHE_SECONDS|LOG_LEVEL)$/,
};

/** A secret that is there is left alone: a new one would log everyone out, or lock the gateways' keys away. */
export function planSecrets(
  present: Present,
  variables: NodeJS.ProcessEnv,
  { isAlone, wantsNewKey }: { isAlone: boolean; wantsNewKey: boolean },
): SecretPlan {
  const given = (pattern: RegExp): Secrets =>
    Object.fromEntries(
      Object.entries(variables).flatMap(([name, value]) =>
        value && pattern.test(name) ? [[name, value]] : [],
      ),
    );
  const storefront = {
    ...(!present.storefront.includes("COOKIE_SECRETS") && { COOKIE_SECRETS: newSecret() }),
    ...given(PASSED_ON.storefront),
  };
  if (isAlone)
    return {
      api: {},
      storefront: { ...storefront, ...given(/^STOREFRONT_KEY$/) },
      platformKey: undefined,
    };

  const isPaired =
    present.api.includes("STOREFRONT_KEY_HASH") && present.storefront.includes("STOREFRONT_KEY");
  const storefrontKey = isPaired ? undefined : newSecret();
  const platformKey =
    wantsNewKey || !present.api.includes("PLATFORM_KEY_HASH") ? newSecret() : undefined;
  return {
    platformKey,
    storefront: { ...storefront, ...(storefrontKey && { STOREFRONT_KEY: storefrontKey }) },
    api: {
      ...given(PASSED_ON.api),
      ...(!present.api.includes("ENCRYPTION_KEY") && {
        ENCRYPTION_KEY: variables.ENCRYPTION_KEY || newSecret(),
      }),
      // Cloudflare never shows a secret again, so the API keeps a copy for backups.
      ...(storefront.COOKIE_SECRETS && { COOKIE_SECRETS: storefront.COOKIE_SECRETS }),
      ...(storefrontKey && { STOREFRONT_KEY_HASH: hashOf(storefrontKey) }),
      ...(platformKey && { PLATFORM_KEY_HASH: hashOf(platformKey) }),
    },
  };
}
