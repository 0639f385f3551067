import type { RequestContext } from "~/edge/context";

/** What a redirect tells the page that it leads to. */
export interface PageNotice {
  readonly text: string;
  readonly isProblem: boolean;
}

const NOTICES = {
  linkUnchecked: "problem",
  tableUnknown: "problem",
  areaUnknown: "problem",
  pinOutside: "problem",
  pinMoved: "info",
  loggedOut: "info",
  sessionLost: "problem",
  accountDeleted: "info",
  saved: "info",
  passwordChanged: "info",
  accountsJoined: "info",
  passcodeResent: "info",
  toppedUp: "info",
  restInCart: "info",
  gatewayDown: "problem",
  pinRemoved: "info",
  reservedEarlier: "problem",
  orderedAgain: "info",
  timeCleared: "info",
  groupEnded: "problem",
  groupWay: "info",
  groupJoined: "info",
  groupLeft: "info",
  tabJoined: "info",
  tabLeft: "info",
  tabClosed: "problem",
  tabElsewhere: "problem",
  nothingChosen: "problem",
  shareTaken: "problem",
  sharePaid: "info",
  shareFailed: "problem",
  invitationReplaced: "info",
} as const;

type NoticeName = keyof typeof NOTICES;

export function addNotice(url: URL, name: NoticeName): void {
  url.searchParams.append("notice", name);
}

export function withNotice(path: string, ...names: NoticeName[]): string {
  const url = new URL(path, "https://site.invalid");
  url.searchParams.delete("notice");
  for (const name of names) addNotice(url, name);
  return url.pathname + url.search + url.hash;
}

export function noticesAt(context: RequestContext, url: URL): PageNotice[] {
  const names = (Object.keys(NOTICES) as NoticeName[]).filter((name) =>
    url.searchParams.getAll("notice").includes(name),
  );
  return names.map((name) => ({
    text: context.t(`notice.${name}`),
    isProblem: NOTICES[name] === "problem",
  }));
}
