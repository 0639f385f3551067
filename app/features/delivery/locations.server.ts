import type { Account } from "~/domain/account";
import { ADDRESS_FIELDS } from "~/domain/address";
import type { RequestContext } from "~/edge/context";
import { countryName } from "~/edge/language/formats.server";

export interface LocationRow {
  readonly id: number;
  readonly name: string;
  readonly text: string;
  readonly isDefault: boolean;
}

export function locationRows(
  { t, language }: RequestContext,
  account: Account | undefined,
): LocationRow[] {
  return (account?.locations ?? []).map(
    ({ id, label, isDefault, areaName, whereabouts, address }) => {
      const place = areaName || countryName(whereabouts.country ?? "", language);
      const parts = ADDRESS_FIELDS.filter((field) => address[field] && field !== "note").map(
        (field) => `${t(`address.${field}`)}: ${address[field]}`,
      );
      return {
        id,
        isDefault,
        name: label || place,
        text: [label && place, ...parts].filter(Boolean).join(t("common.listSeparator")),
      };
    },
  );
}
