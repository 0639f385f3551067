import { Buffer } from "node:buffer";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "vitest";
import { v5Headers } from "~/v5/contract/headers";
import { apiAt } from "./api";
import type { Addresses } from "./server";

/** Makes calls that must succeed, and notes each body and answer that the OpenAPI document does not allow. */
export async function documentedCalls(addresses: Addresses) {
  const document = (await apiAt(addresses).call("openapi.json")).body;
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  ajv.addSchema({ components: document.components }, "document");
  const mismatches = [];
  const check = (content, value, name) => {
    const schema = content?.content?.["application/json"]?.schema;
    const validate =
      schema && ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"document#/')));
    if (validate && !validate(value)) mismatches.push({ name, errors: validate.errors });
  };
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      name: `${method.toUpperCase()} ${path.slice(1).replace(/{\w+}/g, "{}")}`,
    })),
  );
  const unmade = new Set(operations.map(({ name }) => name));
  async function call(path: string, body?: unknown, headers = {}) {
    const method = body === undefined ? "GET" : "POST";
    const asked = `${method} ${path.split("?")[0]}`;
    const operation = operations.find(({ name }) =>
      new RegExp(`^${name.replaceAll("{}", "[^/]+")}$`).test(asked),
    );
    const isRaw = typeof body === "string" || body instanceof Buffer;
    const response = await fetch(`${addresses.api}/${path}`, {
      method,
      headers: { ...v5Headers("en", Date.now()), ...headers },
      body: isRaw ? body : JSON.stringify(body),
    });
    const answer = response.headers.get("Content-Type").includes("json")
      ? await response.json()
      : await response.blob();
    expect([response.status, answer.message || "", operation?.name], asked).toEqual([
      200,
      "",
      expect.any(String),
    ]);
    check(operation.requestBody, body, `The body of ${asked}`);
    check(operation.responses[200], answer, `The answer to ${asked}`);
    unmade.delete(operation.name);
    return answer;
  }
  return { call, operations, unmade, mismatches };
}
