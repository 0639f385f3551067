import { loadSavedMenu } from "~/features/offline/saved-menu.server";

export const loader = loadSavedMenu;
