import { useEffect, useLayoutEffect } from "react";

/** React warns of a layout effect on the server, where neither kind runs. */
export const useEffectBeforePaint = import.meta.env.SSR ? useEffect : useLayoutEffect;
