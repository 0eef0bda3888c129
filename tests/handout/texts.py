STORY = """The lighthouse

Anna lives on a small island. The tower was built by her grandfather. She is reluctant to leave it.

She has to put up with the wind. A surreptitious visitor came last night."""
