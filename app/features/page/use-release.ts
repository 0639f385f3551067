import { createPath, useLocation, useNavigation } from "@remix-run/react";
import { useEffect, useRef, useState } from "react";
import { HOUR_MS, MINUTE_MS } from "~/domain/duration";
import { poll } from "~/ui/listen";
import { HEADING_FOR, note, noted, RELOADED, resumeInterruptedStep } from "./tab-notes";

const CHECK_EVERY_MS = HOUR_MS;

/**
 * At most once in ten seconds for an address, since two releases may answer in turn while one rolls out.
 * Even with storage blocked none can loop, since each load follows a step of the customer's.
 */
function loadAfresh(address: string, buildId: string): void {
  if (noted(RELOADED)?.address === address) return;
  note(RELOADED, address, buildId);
  if (address === location.pathname + location.search + location.hash) location.reload();
  else location.assign(address);
}

function resumeAfterReload(buildId: string): () => void {
  resumeInterruptedStep(buildId);
  // The router is asked, since React may not have rendered the navigation yet.
  const noteDestination = (): void => {
    const next = window.__remixRouter.state.navigation.location;
    const isLeaving = next && next.pathname !== location.pathname;
    note(HEADING_FOR, isLeaving ? createPath(next) : "", buildId);
  };
  addEventListener("pagehide", noteDestination);
  return () => removeEventListener("pagehide", noteDestination);
}

let runningBuildId = "";

async function hasNewRelease(): Promise<boolean> {
  const meta: { latest?: string } = await fetch(`/builds/meta/${runningBuildId}.json`)
    .then((answer) => answer.json() as Promise<{ latest?: string }>)
    .catch(() => ({}));
  return meta.latest !== undefined;
}

/** For a script that the customer has just asked for, and that would not load: a release may have taken it away. */
export async function reloadIfReleased(): Promise<void> {
  if (await hasNewRelease())
    loadAfresh(location.pathname + location.search + location.hash, runningBuildId);
}

/**
 * Moves a tab that was left open across a release on to the new one, at the customer's next step and
 * never under their hands. The cart is a cookie, and comes along.
 */
export function useRelease(servedBuildId: string): void {
  const [buildId] = useState(servedBuildId);
  const isOutdated = useRef(false);
  const { state, location: next } = useNavigation();
  const { pathname, search, hash } = useLocation();
  const here = pathname + search;
  const headingFor =
    state === "loading" && next.pathname !== pathname ? createPath(next) : undefined;
  const lastPath = useRef(pathname);

  useEffect(() => resumeAfterReload(buildId), [buildId]);

  useEffect(() => {
    runningBuildId = buildId;
    let checkedAt = Date.now();
    const check = async (): Promise<void> => {
      if (document.hidden || Date.now() - checkedAt < CHECK_EVERY_MS) return;
      checkedAt = Date.now();
      if (await hasNewRelease()) isOutdated.current = true;
    };
    return poll(check, MINUTE_MS);
  }, [buildId]);

  useEffect(() => {
    if (headingFor && isOutdated.current) loadAfresh(headingFor, buildId);
  }, [headingFor, buildId]);

  // A page's data has come from a newer build than its script.
  useEffect(() => {
    isOutdated.current ||= servedBuildId !== buildId;
    if (servedBuildId !== buildId && lastPath.current !== pathname)
      loadAfresh(here + hash, buildId);
    lastPath.current = pathname;
  }, [servedBuildId, buildId, pathname, here, hash]);
}
