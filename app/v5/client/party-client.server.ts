import type { z } from "zod";
import type { Choice } from "~/domain/choice";
import type { Group } from "~/domain/group";
import type { Invitation, Membership } from "~/domain/party";
import { type SellingType, sellingTypeNamed } from "~/domain/selling-type";
import type { Tab, TableCall } from "~/domain/tab";
import { doneAnswer } from "../contract/account";
import { type GroupSettingsRequest, type startGroupRequest, toGroupLine } from "../contract/group";
import { invitationAnswer, memberAnswer } from "../contract/party";
import { type ShareRequest, shareAnswer } from "../contract/tab";
import { readGroup } from "../read/group";
import { readTab, toTab } from "../read/tab";
import { type Send, SLOW_CALL_MS } from "./send";
import { apiPath } from "./transport.server";

export interface Joined extends Membership {
  readonly partyId: number;
  readonly sellingType: SellingType;
}

function readJoined(answer: unknown): Joined {
  const { member, party_id, selling_types } = memberAnswer.parse(answer);
  return {
    id: member.id,
    secret: member.ref,
    partyId: party_id,
    sellingType: sellingTypeNamed(selling_types) ?? "dinein",
  };
}

function readInvitation(answer: unknown): Invitation {
  const { invitation } = invitationAnswer.parse(answer);
  return {
    kind: invitation.kind,
    partyId: invitation.party_id,
    businessId: invitation.user_id,
    branchId: invitation.branch_id,
    hostName: invitation.host_name,
    tableName: invitation.table_name,
    refusal: invitation.refusal,
  };
}

function pathOf(kind: "group" | "tab" | "member", { id, secret }: Membership): string {
  return apiPath`webapp/${kind}/${id}/${secret}`;
}

/** Group orders and tabs. Each of these has one effect however often it is sent. */
export class PartyClient {
  constructor(private readonly send: Send) {}

  invitation(secret: string): Promise<Invitation> {
    return this.send(readInvitation, { path: apiPath`webapp/invitation/${secret}` });
  }

  join(
    secret: string,
    name: string,
    idempotencyKey: string,
    formerSecrets: string[],
  ): Promise<Joined> {
    const body = { name, former_refs: formerSecrets, idempotency_key: idempotencyKey };
    return this.send(readJoined, { path: apiPath`webapp/invitation/${secret}/join`, body });
  }

  replaceInvitation(host: Membership, replaces: string): Promise<unknown> {
    return this.send(doneAnswer.parse, {
      path: `${pathOf("member", host)}/new-invitation`,
      body: { replaces },
    });
  }

  removeMember(host: Membership, memberId: number): Promise<unknown> {
    return this.send(doneAnswer.parse, {
      path: `${pathOf("member", host)}/remove`,
      body: { member_id: memberId },
    });
  }

  startGroup(body: z.input<typeof startGroupRequest>): Promise<Joined> {
    return this.send(readJoined, { path: "webapp/group", body });
  }

  group(member: Membership, isExtra = false): Promise<Group> {
    return this.send(readGroup, { path: pathOf("group", member), isExtra });
  }

  saveLines(
    member: Membership,
    lines: readonly Choice[],
    revision: number,
    editId: string,
  ): Promise<Group> {
    const body = { lines: lines.map(toGroupLine), revision, edit_id: editId };
    return this.send(readGroup, { path: `${pathOf("group", member)}/lines`, body });
  }

  setDone(member: Membership, done: boolean): Promise<Group> {
    return this.send(readGroup, { path: `${pathOf("group", member)}/done`, body: { done } });
  }

  changeGroup(host: Membership, body: GroupSettingsRequest): Promise<Group> {
    return this.send(readGroup, { path: `${pathOf("group", host)}/settings`, body });
  }

  removeLine(host: Membership, memberId: number, line: Choice): Promise<Group> {
    const body = { member_id: memberId, line: toGroupLine(line) };
    return this.send(readGroup, { path: `${pathOf("group", host)}/remove-line`, body });
  }

  leaveGroup(member: Membership): Promise<unknown> {
    return this.send(doneAnswer.parse, { path: `${pathOf("group", member)}/leave`, body: {} });
  }

  tab(member: Membership, isExtra = false): Promise<Tab> {
    return this.send(readTab, { path: pathOf("tab", member), isExtra });
  }

  leaveTab(member: Membership): Promise<unknown> {
    const path = `${pathOf("tab", member)}/leave`;
    return this.send(doneAnswer.parse, { path, body: {}, timeoutMs: SLOW_CALL_MS });
  }

  takePlace(member: Membership): Promise<unknown> {
    return this.send(doneAnswer.parse, { path: `${pathOf("tab", member)}/enter`, body: {} });
  }

  takeShare(member: Membership, body: ShareRequest): Promise<{ tab: Tab; shareId: number }> {
    const read = (answer: unknown): { tab: Tab; shareId: number } => {
      const { tab, share_id } = shareAnswer.parse(answer);
      return { tab: toTab(tab), shareId: share_id };
    };
    return this.send(read, { path: `${pathOf("tab", member)}/share`, body });
  }

  releaseShare(member: Membership, shareId: number): Promise<Tab> {
    const path = `${pathOf("tab", member)}/release`;
    return this.send(readTab, { path, body: { share_id: shareId }, timeoutMs: SLOW_CALL_MS });
  }

  callStaff(member: Membership, call: TableCall): Promise<Tab> {
    return this.send(readTab, { path: `${pathOf("tab", member)}/call`, body: { call } });
  }
}
