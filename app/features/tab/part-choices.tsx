import { Form, Link } from "@remix-run/react";
import { Divide, ListChecks } from "lucide-react";
import type { ReactElement } from "react";
import { SelectField } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { MixedText } from "~/ui/venue-text";
import type { LineChoice, PartsView } from "./parts.server";

/** Each leads to the page that takes the tip and the payment. */
export function PartChoices({ parts, path }: { parts: PartsView; path: string }): ReactElement {
  const t = useTranslate();
  const onward = (part: string): ReactElement => (
    <button type="submit" className="button button-soft" name="part" value={part}>
      {t("table.continue")}
    </button>
  );
  return (
    <>
      <Link className="button button-split" to={`${path}?part=all`}>
        <span>{t(parts.isPartPaid ? "table.payRest" : "table.payAll")}</span> <bdi>{parts.all}</bdi>
      </Link>
      {parts.own && (
        <Link className="button button-soft button-split" to={`${path}?part=own`}>
          <span>{t("table.payOwn")}</span> <bdi>{parts.own}</bdi>
        </Link>
      )}
      <details className="party-panel" suppressHydrationWarning>
        <summary>
          <Divide /> {t("table.payEqual")}
        </summary>
        <Form className="stack" action={path}>
          <SelectField
            id="ways"
            name="ways"
            label={t("table.ways")}
            options={parts.equal}
            defaultValue={parts.usualWays}
          />
          <p className="hint">{parts.equalHint}</p>
          {onward("equal")}
        </Form>
      </details>
      {parts.lines.length > 0 && (
        <details className="party-panel" suppressHydrationWarning>
          <summary>
            <ListChecks /> {t("table.payChosen")}
          </summary>
          <Form className="stack" action={path}>
            <div>
              {parts.lines.map((line) => (
                <label key={line.value} className="option">
                  <input type="checkbox" name="line" value={line.value} />
                  <LineText line={line} />
                </label>
              ))}
            </div>
            <p className="hint">{t("table.sharesHint")}</p>
            {onward("lines")}
          </Form>
        </details>
      )}
    </>
  );
}

export function LineText({ line }: { line: LineChoice }): ReactElement {
  return (
    <>
      <span>
        <MixedText>{line.label}</MixedText>{" "}
        <span className="hint">
          <MixedText>{line.hint}</MixedText>
        </span>
      </span>
      <bdi className="line-price">{line.amount}</bdi>
    </>
  );
}
