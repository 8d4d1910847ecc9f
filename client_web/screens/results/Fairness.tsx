import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Dialog } from "../../components/Dialog";
import { Icon } from "../../components/Icon";
import { Pager } from "../../components/Ranking";
import { sha256 } from "../../games/sha256";
import type { RoomFrame } from "../../generated/protocol";
import { client } from "../../net/client";
import { download } from "../../net/http";
import { t } from "../../text/text";
import { sightingOf } from "../room/commitments";
import { ProofBadge } from "../room/Terms";

/** A long record comes in pages of this many players. */
const RECORD_PAGE = 100;

/** A badge that holds a finished room's seed against the commitment that this browser saw, and opens the evidence. */
export function Fairness({ room, total }: { room: RoomFrame; total: number }) {
  const [open, setOpen] = useState(false);
  const [offset, setOffset] = useState(0);
  const seen = sightingOf(room.room);
  const commitment = seen?.commitment ?? room.commitment;
  const matches = sha256(`samedeal-v1-commit:${room.game}:${room.seed}`) === commitment;
  const finding = matches ? (seen?.early ? "witnessed" : "matches") : "broken";
  const record = `/api/rooms/${room.room}/record`;
  const save = () =>
    download(`${record}?offset=${offset}`, `samedeal-${room.room}${offset ? `-${offset}` : ""}.json`);
  const command = `samedeal verify ${location.origin}${record}${client.me.private ? " --passphrase …" : ""}`;
  const evidence = { seed: room.seed, commitment, command };
  return (
    <>
      <button type="button" class="chip fairness" data-check={finding} onClick={() => setOpen(true)}>
        <Icon name={matches ? "shield" : "close"} />
        {t(matches ? "fair" : "fair.no")}
      </button>
      {open && (
        <Dialog title={t("fair")} onClose={() => setOpen(false)}>
          <p>{t(`fair.${finding}`)}</p>
          <p>
            <ProofBadge room={room} />
          </p>
          <dl class="evidence">
            {(["seed", "commitment", "command"] as const).map((name) => (
              <div key={name}>
                <dt class="over">{t(`fair.${name}`)}</dt>
                <dd>{evidence[name]}</dd>
              </div>
            ))}
          </dl>
          {room.proven_winnable && (
            <Button icon="play" href={`/r/${room.room}/replay/solver`}>
              {t("fair.solver")}
            </Button>
          )}
          <Pager offset={offset} size={RECORD_PAGE} total={total} onTurn={setOffset} />
          <Button icon="download" action="download" onClick={save}>
            {t("fair.download")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
