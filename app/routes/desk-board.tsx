import { deskAction } from "~/features/desk/action.server";
import { BoardScreen } from "~/features/desk/board-screen";
import { keepDeskWhenOffline } from "~/features/desk/desk-form";

export const action = deskAction;
export const clientAction = keepDeskWhenOffline;

export default BoardScreen;
