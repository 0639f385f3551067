import { OpenAPIHono } from "@hono/zod-openapi";
import type { Language } from "~/domain/language";
import { invalidRequest } from "../runtime/refused";
import type { Bindings, Services } from "../runtime/services";

export interface ApiEnv {
  Bindings: Bindings;
  Variables: {
    services: Services;
    language: Language | undefined;
    /** On an operator call: the one business that an owner's key reaches. */
    ownedBusinessId: number | undefined;
  };
}

export function createRouter(): OpenAPIHono<ApiEnv> {
  return new OpenAPIHono<ApiEnv>({
    defaultHook: (result): void => {
      if (!result.success) throw invalidRequest(result.error.issues);
    },
  });
}
