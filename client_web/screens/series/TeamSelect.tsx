import { Select } from "../../components/fields";
import { showRefusal } from "../../components/toast";
import { t } from "../../text/text";

type Props = {
  label: string;
  teams: string[];
  team: string | null;
  onPick: (team: string | null) => Promise<unknown>;
};

export const TeamSelect = ({ label, teams, team, onPick }: Props) =>
  teams.length ? (
    <Select
      label={label}
      value={team}
      options={[null, ...teams].map((each) => [each, each ?? t("teams.none")])}
      onChange={(picked) => onPick(picked).catch(showRefusal)}
    />
  ) : null;
