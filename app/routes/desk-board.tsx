import { deskAction } from "~/features/desk/action.server";
import { BoardScreen } from "~/features/desk/board-screen";
import { keepFormWhenOffline } from "~/kit/lost-form";

export const action = deskAction;
export const clientAction = keepFormWhenOffline;

export default BoardScreen;
