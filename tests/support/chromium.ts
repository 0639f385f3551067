import { findChromium } from "../../cli/build/find-chromium";

// A full Chromium loads pages of its own for each window's address bar, which costs a second a test.
const ADDRESS_BAR = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI"];
// The flag replaces Playwright's own, which turns off these and keeps the browser off the network.
const AS_PLAYWRIGHT = [
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
  "DestroyProfileOnBrowserClose",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
];

export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-gpu", `--disable-features=${[...ADDRESS_BAR, ...AS_PLAYWRIGHT]}`],
};
