"""What a user does in the web app."""

EASY = "J'ai un petit chat noir."
HARD = "Nonobstant les récriminations des insulaires, l'édile prévaricateur entérina la délibération."
TEXTS = "(selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent)"


def value(app, selector):
    return app.evaluate("(selector) => document.querySelector(selector)?.value ?? null", selector)


def submit(app, text):
    app.evaluate("(text) => { document.querySelector('#text').value = text; }", text)
    app.click("#rate")


def paste(app, text):
    submit(app, text)
    app.wait_for_text("Words by level")


def drop(app, files):
    app.evaluate(
        """(files) => {
          const dataTransfer = new DataTransfer();
          for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
          dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
        }""",
        # A number stands for that many zeros.
        [[name, content if isinstance(content, int) else list(content)] for name, content in files.items()],
    )


def reload(app):
    app.evaluate("() => { window.isOld = true; }")
    app.goto(app.evaluate("() => `${location.origin}/?${Date.now()}`"))
    app.wait_for("() => !window.isOld && document.querySelector('#lang').length")
