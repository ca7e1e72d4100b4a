import base64
import re

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from khufu.pictures import read_picture
from tests.browser import playing
from tests.browser.loading import wait_for_worker
from tests.browser.pages.test_solver_page import HeldAnswers, box, expect_verdict
from tests.browser.playing import button, tap
from tests.support.accessibility import violations
from tests.support.screenshots import played, saved, screenshot, shown_by

ADDRESS = "/api/solver/picture"
_FILE = "new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], 'a.png', { type: 'image/png' })"
_IS_IN_PANE = """([, top, , bottom]) => {
    const [pane, image] = [".picture-pane", ".picture-pane img"]
        .map((part) => document.querySelector(part).getBoundingClientRect());
    return image.y + top * image.height > pane.top - 2 && image.y + bottom * image.height < pane.bottom + 2;
}"""


def choose(page, picture):
    with page.expect_file_chooser() as chooser:
        tap(button(page, "Choose a screenshot"))
    chooser.value.set_files({"name": "game.png", "mimeType": "image/png", "buffer": picture})


def hand_over(page, picture, script):
    """Runs `script` with the picture in `files`, as the system hands it to a page."""
    button(page, "Choose a screenshot").wait_for()
    run = f"(data) => {{ const files = new DataTransfer(); files.items.add({_FILE}); {script} }}"
    page.evaluate(run, base64.b64encode(picture).decode())


def expect_read(page, position):
    expect(page.get_by_role("heading", name="Check the cards")).to_be_visible()
    ranks = [{"-": "", "T": "10"}.get(rank, rank) for rank in shown_by(position)[0]]
    expect(page.locator("[data-area=pyramid] .tile")).to_have_text(ranks)


def test_from_a_screenshot_to_the_first_advised_move_in_three_taps(open_page):
    position = played(3, "open-stock", 9)
    page, asked = open_page("/solver", size=playing.PHONE), []
    page.on("request", lambda request: asked.append(request.url))

    picture = saved(screenshot(position))
    choose(page, picture)  # The first tap, and the second in the system's list of pictures.
    expect_read(page, position)
    expect(page.get_by_label("Game", exact=True)).to_have_value("open-stock")
    for part in (page.get_by_alt_text("Your screenshot"), page.locator(".tile").first, button(page, "Done")):
        expect(part).to_be_in_viewport()
    waste = page.locator("[data-area=waste] .tile").first.bounding_box()
    assert waste["y"] + waste["height"] <= page.locator(".editor-pad").bounding_box()["y"]
    expect(box(page)).to_have_value(re.compile(r"Waste: \?\* \w+\nStock: \w+ \?\*$"))
    assert not [url for url in asked if url.endswith("/solve")]
    assert not violations(page)

    tap(button(page, "Done"))
    expect(page.locator(".guide-step")).to_have_text(re.compile("^(Pair|Take|Draw)"))
    expect(page.locator(".guide-step")).to_be_in_viewport()
    expect(page.locator(".answer-words")).to_contain_text("Taken to be pass 1 of 3.")

    tap(button(page, "Edit cards"))
    tap(page.locator("[data-area=waste] .tile").first)
    frame = read_picture(picture).frame
    playing.wait_until(page, lambda: page.evaluate(_IS_IN_PANE, frame), "The piles are out of sight.")


def test_a_pasted_picture_has_its_hidden_card_marked_and_one_tap_corrects_it(open_page):
    position = played(1)
    picture = screenshot(position)
    ImageDraw.Draw(picture).rectangle((311, 126, 389, 170), "white")
    page = open_page("/solver", size=(320, 568))
    paste = (
        "document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData: files, bubbles: true }))"
    )
    hand_over(page, saved(picture), paste)

    marked = page.get_by_role("button", name=re.compile("^top card: .*, to be checked$"))
    expect(marked).to_be_focused()
    expect(marked.locator(".icon")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    tap(button(page, position.deal.cards[0].label[:-1]))
    expect(marked).to_have_count(0)
    expect_read(page, position)


def test_a_large_picture_is_shrunk_and_a_bad_one_or_a_lost_connection_is_named(open_page):
    page = open_page("/solver", expected_errors="status of 400")
    drop = "document.body.dispatchEvent(new DragEvent('drop', { dataTransfer: files, bubbles: true }))"
    hand_over(page, b"No picture at all", drop)
    expect(page.locator("#picture-problem")).to_contain_text("is not a PNG")

    large = Image.new("L", (4400, 2000), 60)
    large.paste(screenshot(played(2)).resize((1400, 1600)), (1500, 200))
    hand_over(page, saved(large), drop)
    expect_read(page, played(2))
    expect(page.get_by_alt_text("Your screenshot")).to_have_js_property("naturalWidth", 4271)
    expect(page.locator("#picture-problem")).to_be_empty()

    playing.cut_off(page, ADDRESS)
    choose(page, b"Anything")
    expect(page.locator("#picture-problem")).to_contain_text("Reading a picture needs the server")


def test_a_picture_on_its_way_moves_nothing_and_gives_way_to_typing(open_page):
    page = open_page("/solver", plain_http=True, size=playing.PHONE)
    before, answers = box(page).bounding_box(), HeldAnswers(page, ADDRESS)
    choose(page, saved(screenshot(played(2))))
    answers.wait_for(1)
    assert box(page).bounding_box() == before
    box(page).fill("1")
    answers.let_go()
    tap(button(page, "Solve"))
    expect_verdict(page, "Can be won")
    expect(box(page)).to_have_value("1")


def test_a_shared_picture_reaches_the_page_once_and_is_not_stored(open_page):
    page = open_page("/solver")
    wait_for_worker(page)
    target = page.request.get("/manifest.webmanifest").json()["share_target"]
    form = f"""document.body.insertAdjacentHTML("beforeend", `<form id="share" action="{target["action"]}"
        method="{target["method"]}" enctype="{target["enctype"]}">
        <input type="file" name="{target["params"]["files"][0]["name"]}"></form>`);
        document.querySelector("#share input").files = files.files;
        setTimeout(() => document.querySelector("#share").submit());"""
    hand_over(page, saved(screenshot(played(2))), form)
    expect_read(page, played(2))
    assert page.evaluate("JSON.stringify(localStorage).length") < 2000
    assert page.evaluate("caches.keys().then((names) => names.length)") == 1

    page.goto("/solver?shared")
    expect(page.locator("#picture-problem")).to_contain_text("did not arrive")


def test_a_game_is_not_called_lost_for_cards_that_lie_unseen_under_the_waste(open_page):
    page = open_page("/solver", size=playing.PHONE)
    box(page).fill("6\n7 -\nWaste: K\nStock:")
    tap(button(page, "Solve"))
    expect_verdict(page, "Cannot be won")
    tap(button(page, "More cards may lie under the waste"))
    expect_verdict(page, re.compile("to win"))

    tap(button(page, "Edit cards"))
    under = page.get_by_label("How many lie under it in the waste?")
    expect(under.locator(":checked")).to_have_text("I don’t know")
    # No count is cut down to fit another.
    stock = page.get_by_label("How many are in the stock?")
    most = under.locator("option").last.inner_text()
    under.select_option(most)
    under.select_option("20")
    expect(stock.locator(":checked")).to_have_text("I don’t know")
    stock.select_option("15")
    expect(box(page)).to_have_value(re.compile(r"Waste: \?\* K\nStock: \?\*15$"))
    stock.select_option("")
    under.select_option("2")
    expect(box(page)).to_have_value(re.compile(r"Waste: \?\? \?\? K\nStock: \?\*$"))
    tap(button(page, "Done"))
    expect_verdict(page, re.compile("to win"))
    tap(playing.stock(page))
    tap(button(page, "No card"))
    expect(box(page)).to_have_value(re.compile(r"Waste: \?\? \?\? K\nStock:$"))
    expect(page.locator(".guide-step")).to_have_text(re.compile("^(Take|Turn)"))

    # This one is lost for every number, and its best score still gets a move.
    box(page).fill("A\nQ Q\nQ Q K\nStock: ?*")
    tap(button(page, "Solve"))
    expect_verdict(page, "Cannot be won")
    tap(button(page, "Show the best score"))
    expect(page.locator(".answer-words")).to_contain_text("play for the best score")
    expect(page.locator(".guide-step")).to_have_text(re.compile("^(Take|Draw)"))


def test_a_double_tap_makes_no_second_move_and_names_no_second_card(open_page):
    page = open_page("/solver", size=playing.PHONE)
    box(page).fill("6\n5 K\nStock: ?*23")
    expect(page.locator("[data-area=pyramid] .tile").first).to_have_text("6")

    def expect_step(step, ending):
        expect(box(page)).to_have_value(re.compile(f"{ending}$"))
        expect(page.locator(".guide-step")).to_have_text(step)

    playing.double_tap(button(page, "Done"), lambda: expect_step("Take K", "23"))
    playing.double_tap(button(page, "Next move"), lambda: expect_step("Draw", "23\nGone: K"))
    playing.double_tap(button(page, "A"), lambda: expect_step("Draw", "22\nGone: K"))
