import type { ReactElement } from "react";
import { directionOf } from "~/domain/language";
import { Bill } from "~/kit/bill";
import { FactList } from "~/ui/fact-list";
import { MessagesProvider } from "~/ui/messages";
import { ScreenStyles } from "~/ui/screen-styles";
import css from "./invoice.css?inline";
import type { DocumentView, InvoiceCopy } from "./invoice.server";

export function TaxDocuments({ copies }: { copies: readonly InvoiceCopy[] }): ReactElement {
  return (
    <>
      {copies.length > 0 && <ScreenStyles css={css} />}
      {copies.map(({ language, messages, documents }) => (
        <MessagesProvider key={language} language={language} parts={[messages]}>
          {documents.map((document) => (
            <section
              key={document.title}
              className="panel tax-document"
              lang={language}
              dir={directionOf(language)}
            >
              <TaxDocument view={document} />
            </section>
          ))}
        </MessagesProvider>
      ))}
    </>
  );
}

function TaxDocument({ view }: { view: DocumentView }): ReactElement {
  const [headings = [], ...rows] = view.table;
  return (
    <>
      <h2>{view.title}</h2>
      <FactList facts={view.facts} />
      {view.bill && <Bill bill={view.bill} />}
      <table>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([rate, ...amounts], row) => (
            <tr key={row}>
              <th scope="row">{rate}</th>
              {amounts.map((amount, column) => (
                <td key={column}>
                  <bdi>{amount}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {view.code && (
        <div
          className="tax-code"
          role="img"
          aria-label={view.code.label}
          dangerouslySetInnerHTML={{ __html: view.code.svg }}
        />
      )}
    </>
  );
}
