import "./club.css";
import { useState } from "preact/hooks";
import { Emblem } from "../../components/Cards";
import { confirm, openDialog } from "../../components/Dialog";
import { Menu } from "../../components/Menu";
import { Heading, Loading, Page, Section } from "../../components/Page";
import { showReport } from "../../components/Report";
import { Share } from "../../components/Share";
import { gameName } from "../../games/catalogue";
import type { ClubFrame } from "../../generated/protocol";
import { navigate } from "../../lib/navigation";
import { client } from "../../net/client";
import { useRequest } from "../../net/hooks";
import { joined, t } from "../../text/text";
import { ClubForm } from "./ClubForm";
import { Champions, isImminent, RaceNights } from "./events";
import { Members, Teams } from "./people";
import { Today } from "./Today";
import { DayBoard, SeasonTable } from "./tables";

const REFRESH_MS = 10_000;

async function configure(club: ClubFrame) {
  await openDialog(t("club.settings"), (close) => (
    <ClubForm
      initial={club}
      today={club.today.date}
      onSave={(settings) =>
        client.request("configure_club", { club: club.club, ...settings }).then(() => close())
      }
    />
  ));
}

async function leave({ club, members }: ClubFrame) {
  const means = t(members.length > 1 ? "club.leave.means" : "club.leave.last");
  if (!(await confirm(t("club.leave"), means, t("club.leave")))) return;
  await client.request("leave_club", { club });
  navigate("/friends");
}

export default function ClubScreen({ code }: { code: string }) {
  const [date, setDate] = useState<string>();
  const current = useRequest("club", { club: code }, { every: REFRESH_MS });
  const earlier = useRequest("club", date ? { club: code, date } : null);
  const club = current.reply;
  if (!club) return <Loading />;

  const shown = (date && earlier.reply) || club;
  const show = (day: string) => setDate(day < club.today.date ? day : undefined);
  function reload() {
    current.reload();
    earlier.reload();
  }

  const isMember = club.members.some(({ player }) => player === client.player);
  const isOwner = club.owner === client.player;
  const menu = (
    <Menu
      items={[
        isOwner && {
          label: t("club.settings"),
          icon: "settings",
          action: "club-settings",
          onClick: () => configure(club).then(reload),
        },
        !isOwner && {
          label: t("report"),
          icon: "flag",
          action: "report",
          onClick: () => showReport({ club: club.club, name: club.name }),
        },
        isMember && {
          label: t("club.leave"),
          icon: "exit",
          action: "leave-club",
          danger: true,
          onClick: () => leave(club),
        },
      ]}
    />
  );
  const hero = (
    <div class="club-hero">
      <Heading
        title={<bdi>{club.name}</bdi>}
        over={joined(t("club"), gameName(club.today.game))}
        art={<Emblem game={club.today.game} />}
        menu={menu}
      />
      <Today club={club} isMember={isMember} onJoined={reload} />
    </div>
  );
  const invitation = isMember && !club.closed && (
    <Section title={t("club.invite")}>
      <Share path={`/c/${club.club}`} code={club.club} />
    </Section>
  );
  const alone = club.members.length === 1 && !club.table.length;
  const nights = <RaceNights club={club} shown={shown} />;
  const isCalled = club.series.some(isImminent);

  return (
    <Page title={club.name} tab="friends" hero={hero}>
      <div class="columns club" data-view="club">
        <div class="stack">
          {alone && invitation}
          {isCalled && nights}
          <SeasonTable club={shown} onShow={show} />
          <Teams club={shown} current={shown.period.start === club.period.start} onChange={reload} />
        </div>
        <div class="stack">
          <DayBoard club={shown} onShow={show} />
          {!isCalled && nights}
          <Champions club={club} />
          {!alone && invitation}
          <Members club={club} onChange={reload} />
        </div>
      </div>
    </Page>
  );
}
