// Opens a new event, or takes one over with the key in its host link, and goes to its page.

import "../../../shell/shell";
import { signal } from "@preact/signals";
import { render } from "preact";
import { Button } from "../../../components/buttons";
import { FieldError } from "../../../components/fields";
import { t } from "../../../i18n/messages";
import { reasonOf, request } from "../../../server/api";
import { boot } from "../../../server/boot";

const [asking, error] = [signal(false), signal("")];

async function host() {
  asking.value = true;
  try {
    const { code } = await (boot.code
      ? request("POST", `/api/events/${encodeURIComponent(boot.code)}/host`, { key: location.hash.slice(1) })
      : request("POST", "/api/events"));
    location.replace(`/e/${code}`);
  } catch (refusal) {
    error.value = reasonOf(refusal);
    asking.value = false;
  }
}

const Opening = () => (
  <>
    <Button
      look="primary"
      id="host"
      disabled={asking.value}
      onClick={host}
      label={boot.code ? t("Take over") : t("Host an event")}
    />
    {error.value && <FieldError id="host-error" reason={error.value} />}
  </>
);

render(<Opening />, document.getElementById("opening") as Element);
// Whoever comes from a page of this site has just tapped "Host an event".
if (!boot.code && document.referrer.startsWith(`${location.origin}/`)) host();
