"""A chapter's last level, what it unlocks, and the sound that a first win offers."""

import json

from playwright.sync_api import expect

from tests.browser.journeying import LEVELS, in_ending, play_proof
from tests.browser.loading import wait_for_worker
from tests.browser.painted import assert_painted
from tests.browser.playing import button, game_of, open_preferences, play, run_script, tap, wait_until

LAST_AT_GIZA = LEVELS[39]
_NOTE_PITCHES = """() => {
    window.voices = [];
    AudioScheduledSourceNode.prototype.stop = function () { voices.push(this.frequency?.value) };
}"""
_VOICES_OF_EACH = """import { playSound } from "ui/components/sound";
export default () => "select take row draw redeal refuse goal win lose chat turn".split(" ").map((name) => {
    voices = [];
    playSound(name);
    return voices.length;
});"""
_KEPT_ART = """async () => {
    const kept = await (await caches.open((await caches.keys())[0])).keys();
    return kept.flatMap(({ url }) => url.match(/chapter-\\d+-[a-z]+/) ?? []).sort();
}"""
_BACKDROP = "() => getComputedStyle(document.body, '::after').backgroundImage"


def test_a_chapters_rewards_are_won_chosen_and_kept_offline_and_sound_is_offered(open_page):
    page = open_page("/rules", size=(667, 320), expected_errors="ERR_|Failed to load resource")
    wait_for_worker(page)
    assert page.evaluate(_KEPT_ART) == []
    earlier = json.dumps({"stars": {30: 1, 39: 1}, "best_runs": [], "solutions": {}})
    page.evaluate("(records) => localStorage.setItem('khufu.records:guest', records)", earlier)
    page.goto("/journey?level=40")
    assert "chapter-4-scenery" in page.evaluate(_BACKDROP)
    page.evaluate(_NOTE_PITCHES)
    play_proof(page, LAST_AT_GIZA)
    assert page.evaluate("voices") == []
    expect(page.locator("#ending-reward")).to_contain_text("Giza Plateau: its scenery is yours.")
    expect(page.locator(".celebration .feather").first).to_be_attached()
    expect(in_ending(page, "Next level")).to_be_in_viewport(ratio=1)
    tap(in_ending(page, "Use in every game"))
    tap(button(page.locator(".toast"), "Turn on"))

    dialog = open_preferences(page)
    expect(dialog.get_by_label("Giza Plateau")).to_be_checked()
    backs = dialog.get_by_role("group", name="Card back")
    expect(backs).to_contain_text("Win level 60 of the Journey to unlock Faiyum.")
    backs.get_by_label("Heliopolis").check()
    shown = ["chapter-3-back", "chapter-3-scenery", "chapter-4-scenery"]
    wait_until(page, lambda: page.evaluate(_KEPT_ART) == shown, "Just the art that was shown should be kept")

    page.context.set_offline(True)
    page.goto("/play/pharaoh?deal=1")
    assert "chapter-4-scenery" in page.evaluate(_BACKDROP)
    expect(page.locator("html")).to_have_attribute("data-card-back", "3")
    page.evaluate(_NOTE_PITCHES)
    play(page, "As+Qh 3c+Ts")
    assert_painted(page, game_of("As+Qh 3c+Ts", "pharaoh"))
    # Each pair is the note of picking a card up, and then two for the take.
    _, first, _, _, second, _ = page.evaluate("voices")
    assert second > first
    assert all(run_script(page, _VOICES_OF_EACH))
