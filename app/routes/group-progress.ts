import { groupProgress } from "~/features/group/group.server";

export const loader = groupProgress;
