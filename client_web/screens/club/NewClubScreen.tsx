import { ensureName } from "../../components/Name";
import { Heading, Page } from "../../components/Page";
import { chosenGame } from "../../games/catalogue";
import { redirect } from "../../lib/navigation";
import { client } from "../../net/client";
import { t } from "../../text/text";
import { ClubForm, type Settings, WEEK } from "./ClubForm";

const DEFAULTS = {
  name: "",
  own_deals: true,
  timezone: null,
  weekdays: WEEK,
  season: null,
  best_days: null,
  teams: [],
  team_best: 3,
  closed: false,
};

async function create(settings: Settings) {
  await client.whenOnline();
  const { club } = await client.request("create_club", settings);
  await ensureName();
  redirect(`/c/${club}`);
}

export default function NewClubScreen() {
  const heading = (
    <Heading title={t("club.new")}>
      <p class="muted">{t("club.pitch")}</p>
    </Heading>
  );
  // Swedish writes the device's own date as YYYY-MM-DD.
  const today = new Date().toLocaleDateString("sv");
  return (
    <Page title={t("club.new")} tab="friends" narrow hero={heading}>
      <ClubForm initial={{ ...DEFAULTS, game: chosenGame() }} today={today} isNew onSave={create} />
    </Page>
  );
}
