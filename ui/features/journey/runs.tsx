// The choice of a game for a run, beside the Journey's map.

import { Button } from "../../components/buttons";
import { Dialog, showDialog } from "../../components/dialog";
import { runPath } from "../../components/links";
import { preferences } from "../../device/preferences";
import { bestRun } from "../../device/records";
import { t } from "../../i18n/messages";
import { games } from "../../play/dealing";

export const RunsButton = () => (
  <Button
    id="to-run"
    icon="flame"
    label={t("Play a run for points")}
    aria-haspopup="dialog"
    onClick={() => showDialog(<Runs />)}
  />
);

const Runs = () => (
  <Dialog id="runs" title={t("Play a run for points")}>
    <div class="menu-list">
      {Object.values(games).map(({ rules: { game, name } }) => {
        const named = { game, house: preferences.house_rules[game] ?? {} };
        const best = bestRun(named);
        return (
          <a href={runPath(named)}>
            {name} {best > 0 && <small>{t("Your best is {best}.", { best })}</small>}
          </a>
        );
      })}
    </div>
  </Dialog>
);
