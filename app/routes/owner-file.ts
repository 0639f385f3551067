import { loadFile } from "~/features/owner/files.server";

export const loader = loadFile;
