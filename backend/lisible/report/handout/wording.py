"""The headings and instructions of a handout. A language that is missing here gets the English ones."""

WORDING = {
    "en": {
        "glossary": "Glossary",
        "film_words": "Words",
        "film_expressions": "Expressions",
        "scene": "Scene, {} to {}",
        "exercise": "Exercise {}. {}",
        "words": "Words",
        "words_how": "Fill each gap with a word from the box.",
        "expressions": "Expressions",
        "expressions_how": "Complete each sentence with an expression from the box, in the right form.",
        "structure_how": "Complete each sentence with this structure.",
        "matching": "Meanings",
        "matching_how": "Match each word with its meaning.",
        "answers": "Answers",
    },
    "fr": {
        "glossary": "Glossaire",
        "film_words": "Mots",
        "film_expressions": "Expressions",
        "scene": "Scène, de {} à {}",
        "exercise": "Exercice {}. {}",
        "words": "Les mots",
        "words_how": "Complétez chaque phrase avec un mot de la liste.",
        "expressions": "Les expressions",
        "expressions_how": "Complétez chaque phrase avec une expression de la liste, à la bonne forme.",
        "structure_how": "Complétez chaque phrase avec cette structure.",
        "matching": "Le sens",
        "matching_how": "Associez chaque mot à son sens.",
        "answers": "Corrigé",
    },
}
