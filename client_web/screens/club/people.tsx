import { Button } from "../../components/Button";
import { confirm, openDialog } from "../../components/Dialog";
import { Section } from "../../components/Page";
import { nameText, PlayerName } from "../../components/Player";
import type { ClubFrame, ClubMember } from "../../generated/protocol";
import { client } from "../../net/client";
import { t } from "../../text/text";
import { TeamTable, useShortList } from "../results/points";
import { TeamSelect } from "../series/TeamSelect";

type Props = { club: ClubFrame; onChange: () => void };

export function Teams({
  club: { club, owner, members, table, team_table, team_best },
  current,
  onChange,
}: Props & { current: boolean }) {
  if (!team_table.length) return null;
  const own = members.find(({ player }) => player === client.player);
  const isOwner = owner === client.player;
  const mayChoose =
    current && own && (isOwner ? !own.team : !table.some(({ player }) => player === client.player));
  const join = (team: string) =>
    team !== own?.team && (
      <Button
        look="small"
        action="join-team"
        onClick={() => client.request("set_team", { club, team }).then(onChange)}
      >
        {t("club.teams.join")}
      </Button>
    );
  async function deal() {
    const inTeams = members.some(({ team }) => team);
    if (inTeams && !(await confirm(t("teams.deal"), t("club.teams.deal.means"), t("teams.deal")))) return;
    await client.request("deal_teams", { club });
    onChange();
  }
  return (
    <Section
      title={t("teams")}
      aside={
        current &&
        isOwner && (
          <Button look="small" icon="cards" action="deal-teams" onClick={deal}>
            {t("teams.deal")}
          </Button>
        )
      }
    >
      <TeamTable rows={team_table} own={own?.team} control={mayChoose ? join : undefined} />
      {current && <small class="muted">{t("club.teams.scoring", { count: team_best })}</small>}
    </Section>
  );
}

/** What the owner can do about one member. */
function manage({ club, members, teams }: ClubFrame, member: ClubMember) {
  const { player } = member;
  const name = nameText(member, members);
  async function remove() {
    if (await confirm(t("club.remove"), t("club.remove.means", { name }), t("remove")))
      await client.request("leave_club", { club, player });
  }
  async function handOver() {
    if (await confirm(t("club.handOver"), t("club.handOver.means", { name }), t("club.handOver")))
      await client.request("configure_club", { club, owner: player });
  }
  const setTeam = (team: string | null) => client.request("set_team", { club, player, team });
  return openDialog(name, (close) => (
    <>
      <TeamSelect
        label={t("teams.theirs")}
        teams={teams}
        team={member.team}
        onPick={(team) => setTeam(team).then(() => close())}
      />
      {player !== client.player && (
        <div class="actions">
          <Button icon="key" action="hand-over" onClick={() => handOver().then(() => close())}>
            {t("club.handOver")}
          </Button>
          <Button look="danger" action="remove" onClick={() => remove().then(() => close())}>
            {t("club.remove")}
          </Button>
        </div>
      )}
    </>
  ));
}

export function Members({ club, onChange }: Props) {
  const { members, owner, removed, teams } = club;
  const [rows, more] = useShortList(members, 5);
  const readmit = (player: string) => client.request("readmit", { club: club.club, player }).then(onChange);
  return (
    <Section title={t("club.members", { count: members.length })}>
      <ul class="club-list">
        {rows.map((member) => (
          <li key={member.player} data-player={member.player} class="spread">
            <PlayerName person={member} among={members} link />
            <small class="muted">
              {member.player === owner ? t("club.owner") : <bdi>{member.team}</bdi>}
            </small>
            {owner === client.player && (member.player !== owner || teams.length > 0) && (
              <Button
                look="quiet"
                icon="more"
                action="member"
                label={t("club.manage", { name: nameText(member, members) })}
                onClick={() => manage(club, member).then(onChange)}
              />
            )}
          </li>
        ))}
        {removed.map((person) => (
          <li key={person.player} data-player={person.player} class="spread">
            <PlayerName person={person} among={members} />
            <small class="muted">{t("club.removed")}</small>
            <Button look="small" action="readmit" onClick={() => readmit(person.player)}>
              {t("club.readmit")}
            </Button>
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}
