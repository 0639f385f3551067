import ts from "typescript";
import { expect, test } from "vitest";
import { withoutPluralForm } from "~/domain/messages";
import { messagesOf } from "../support/messages";

/** Each string in the source, and each that a template such as `pay.${method}` can be, going by its type. */
function stringsInSource() {
  const { options, fileNames } = ts.parseJsonConfigFileContent(
    ts.readConfigFile("tsconfig.json", ts.sys.readFile).config,
    ts.sys,
    ".",
  );
  const files = [...fileNames, ...ts.sys.readDirectory("workers/api", [".ts"])];
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const strings = new Set<string>();
  const visit = (node: ts.Node) => {
    if (ts.isStringLiteral(node)) strings.add(node.text);
    if (ts.isTemplateExpression(node) && /^[a-z]+\.\w*$/.test(node.head.text)) {
      const type = checker.getTypeAtLocation(node);
      for (const each of type.isUnion() ? type.types : [type])
        if (each.isStringLiteral()) strings.add(each.value);
    }
    ts.forEachChild(node, visit);
  };
  for (const file of files) visit(program.getSourceFile(file));
  return strings;
}

test("every message is used", { timeout: 120_000 }, () => {
  const used = stringsInSource();
  expect(Object.keys(messagesOf("en")).filter((key) => !used.has(withoutPluralForm(key)))).toEqual(
    [],
  );
});
