from tests.browser.harness import wait_until


def test_popup_speaks_of_the_video_and_sets_the_view_of_captions(youtube, browser, learner):
    tab = youtube.open("/watch?v=auto")
    popup = browser.open_extension("popup")
    popup.wait_for_text("Video in French", "#subject")
    assert "words a minute" in popup.text("#subject")
    wait_until(lambda: popup.text("#level") == browser.badge(tab))

    popup.wait_for_text("Does this suit me?")
    popup.select("#my-level", "A1")
    popup.wait_for_text("(A1)", "#fit-verdict")
    assert learner.get("/v1/learner").json()["levels"]["fr"] == "A1"
    assert popup.text("#words")
    assert not popup.text("#stepper")

    popup.select("#view", "above")
    wait_until(lambda: browser.stored("captionView") == "above")
    assert browser.stored("view") is None
