/** What a series' big screen and the self-running Watch page share. */

import "./tv.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../components/Button";
import { FullScreen } from "../../components/Page";
import { outsideAddress, QrCode } from "../../components/Share";
import { useAwake } from "../../components/Stage";
import type { LookedUpRoom } from "../../generated/protocol";
import { formatCode } from "../../lib/codes";
import { useMe, useRequest } from "../../net/hooks";
import { t } from "../../text/text";
import { RoomController } from "../room/controller";
import { useController } from "../room/hooks";
import { isOver } from "../room/kinds";
import { Live, RaceClock } from "../watch/Live";
import { useLiveRace } from "../watch/live-race";
import { Recap } from "../watch/Recap";

export type Frame = Partial<Record<"corner" | "footer" | "tools", ComponentChildren>> & {
  title: string;
  /** A line under the title. */
  under?: string;
  back: string;
};

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

type Slots = Partial<Record<"clock" | "children", ComponentChildren>>;

export function BigScreen({ title, under, back, clock, corner, footer, tools, children }: Frame & Slots) {
  useAwake();
  return (
    <FullScreen title={title} class="tv felt">
      <header>
        <div>
          <h1>
            <bdi>{title}</bdi>
          </h1>
          <p>{under}</p>
        </div>
        {clock}
        {corner}
      </header>
      <div class="tv-main">{children}</div>
      <footer>
        <div>{footer}</div>
        <nav aria-label={t("tv.tools")}>
          {tools}
          {document.fullscreenEnabled && (
            <Button look="quiet" icon="tv" label={t("tv.full")} onClick={toggleFullScreen} />
          )}
          <Button look="quiet" icon="exit" label={t("back")} href={back} />
        </nav>
        {!("wakeLock" in navigator) && (
          <small data-notice="sleep">{t(isSecureContext ? "tv.sleep" : "tv.sleep.http")}</small>
        )}
      </footer>
    </FullScreen>
  );
}

/** How to get to `path` from the sofa. */
export function Invitation({ path, code, small }: { path: string; code?: string; small?: boolean }) {
  useMe();
  const address = outsideAddress(path);
  const site = new URL(address).host;
  return (
    <div class={small ? "tv-join small" : "tv-join"}>
      <QrCode address={address} />
      <p>{t(code ? "tv.join" : "tv.play", { site })}</p>
      {code && <b class="code">{formatCode(code)}</b>}
    </div>
  );
}

type Showing = { teams?: Map<string, number>; sound: boolean; onOver: () => unknown };
type RoundProps = Showing & { code: string; cards: boolean; frame: Frame; hurry?: boolean };

/** A running race. It calls `onOver` once its finish has been seen, or if it cannot be shown. */
export function RaceOnScreen(props: RoundProps) {
  const { reply, error } = useRequest("lookup", { room: props.code }, { optional: true });
  useEffect(() => void (error && !reply && props.onOver()), [error]);
  return reply ? <Watching {...props} found={reply} /> : <BigScreen {...props.frame} />;
}

function Watching({
  found,
  cards,
  frame,
  teams,
  sound,
  onOver,
  hurry,
}: RoundProps & { found: LookedUpRoom }) {
  const playing = Boolean(found.you) && !isOver(found.you);
  const controller = useController(
    () => new RoomController(found, { tables: cards && !playing, scenes: true }),
  );
  const race = useLiveRace(controller, onOver, hurry);
  const barred = cards && (playing ? t("tv.playing") : found.sealed && t("watch.sealed"));
  return (
    <BigScreen {...frame} clock={<RaceClock race={race} />} footer={barred || frame.footer}>
      <Live {...{ race, teams, sound }} />
    </BigScreen>
  );
}

/** A finished room's recap, to put in a positioned box. It calls `onOver` at its end, or if there is none. */
export function RecapOnScreen({ code, onOver, ...rest }: Showing & { code: string }) {
  const { reply: room } = useRequest("lookup", { room: code }, { optional: true });
  const { reply: recap, error } = useRequest("recap", { room: code }, { optional: true });
  const nothing = recap ? !recap.players.some(({ moves }) => moves) : Boolean(error);
  useEffect(() => void (nothing && onOver()), [nothing]);
  return room && recap && !nothing ? <Recap {...rest} room={room} recap={recap} onEnd={onOver} /> : null;
}
