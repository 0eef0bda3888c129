"""What Lisible knows of French."""

from lisible.languages.language import ExpressionRules, Language, endings, pairs, words

FRENCH = Language(
    name="French",
    scales=("reader", "course"),
    titles=words("M MM Mme Mmes Mlle Mlles Mgr Dr Pr St Ste cf Cf c.-à-d p.ex"),
    abbreviations=words(
        "etc av apr env ex bd boul éd ed dir trad coll chap vol fig p pp tél hab réf ibid op cit "
        "janv févr fév avr juil juill oct nov déc min sq suiv resp cie"
    ),
    number_labels=words("art sept no n° al t liv sc"),
    openers=words(
        "Le La Les L Un Une Des Du Il Ils Elle Elles Je J Tu Nous Vous On Ce C Cet Cette Ces Cela Ça "
        "Son Sa Ses Mon Ma Mes Leur Leurs Notre Mais Et Puis Donc Or Alors Ensuite Enfin En Dans Pour "
        "Par Sur Avec Au Aux À Après Avant Depuis Quand Si Tout Tous Cependant Pourtant Ainsi Que Qui"
    ),
    speech_verbs=frozenset(),
    clause_words=words("je tu il elle nous vous ils elles est sont suis était ai avez ont voici voilà"),
    date_words=words(
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre "
        "janv févr avr juil sept oct nov déc lundi mardi mercredi jeudi vendredi samedi dimanche h min"
    ),
    elisions={
        "c": "ce",
        "ç": "ça",
        "d": "de",
        "j": "je",
        "l": "le",
        "m": "me",
        "n": "ne",
        "s": "se",
        "t": "te",
        "qu": "que",
        "jusqu": "jusque",
        "lorsqu": "lorsque",
        "puisqu": "puisque",
        "quoiqu": "quoique",
    },
    fixed_forms=words("d'accord d'abord d'ailleurs d'emblée c'est-à-dire qu'en-dira-t-on"),
    clitics=words("je tu il elle on nous vous ils elles ce le la les lui leur moi toi y en ci là t"),
    fixed_compounds=words(
        "rendez-vous celui-ci celui-là celle-ci celle-là ceux-ci ceux-là celles-ci celles-là "
        "chez-moi chez-toi par-ci par-là qu'en-dira-t-on"
    ),
    endings={
        "noun": endings(
            "s x e es aux>al euse>eux euses>eux ive>if ives>if ère>er ères>er "
            "lle>l lles>l nne>n nnes>n sse>s sses>s"
        ),
        "verb": endings(
            "e>er es>er ent>er ez>er ons>er ions>er é>er ée>er és>er ées>er ais>er ait>er "
            "aient>er ant>er era>er eront>er erait>er"
        ),
    },
    one_letter_words=words("a à y ô"),
    reflexive_pronouns=pairs("me>se te>se m'>s' t'>s'"),
    spoken_openers=r"alors|donc|et|mais|puis|bon|voilà|oui|je|j|tu|il|ils|elle|c",
    dangling_words=words(
        "le la les un une de du des à au aux et mais ou que qui je tu il ne se ce cette ma me mas mes mon "
        "dans pour très"
    ),
    invented_words=words(
        "brouchette falimer crépondre soutrage mirelleux plondir gravissel tarmiller déclousir vernaise "
        "ablotin chourmette rassilage pluvendre écorbeux fronnelle gautir mélorance trébaison ombrasser"
    ),
    video_queries={
        "A": "en français facile débutant",
        "B": "en français vlog",
        "C": "conférence en français",
    },
    spoken_spellings=pairs(
        "chais>sais ch'ais>sais chuis>suis ch'uis>suis chui>suis p'tit>petit p'tite>petite p'tits>petits "
        "p'tites>petites ptit>petit ptite>petite v'là>voilà m'sieur>monsieur m'dame>madame m'man>maman "
        "p'pa>papa p't'être>peut-être p't-être>peut-être p'têt>peut-être vot'>votre not'>notre"
    ),
    spoken_endings={},
    accents={
        "e(?=[^aeiouy]{1,2}e(?:s|nt|ment)?$|s$)": "éèê",
        "e(?=t|ch|m)": "éêè",
        "e(?!([^aeiouy])\\1|x|u|[rz]$|n[^aeiouy])": "é",
        "a(?=t|ch|g|m|ce|le)": "â",
        "a$": "à",
        "c(?=[aou])": "ç",
        "i(?=t|le|ne|ch)": "î",
        "o(?=t|l|m|p)": "ô",
        "u(?=t|r|l)": "û",
    },
    accented_twins=pairs("a/ADP>à ou/ADV>où ou/PRON>où la/ADV>là"),
    # The reform of 1990 dropped circumflexes and the hyphens of some compounds, and respelt a few words.
    spelling_variants=(
        ("i(?=[tln]|ch|me)", "î"),
        ("u(?=[tlr]|ch|ment)", "û"),
        (
            r"^(?:anti|arc|auto|baby|base|basse|basket|best|blue|boute|branle|chauve|chiche|contre"
            r"|couvre|cow|croche|croque|entre|extra|fair|fourre|globe|hand|haut|hors|hot|infra|intra"
            r"|lieu|lock|mange|médico|micro|mille|mini|néo|passe|pêle|ping|pique|plate|play|porte|pot"
            r"|pousse|rond|sage|sauf|socio|strip|tam|tape|terre|tic|tire|tohu|ultra|va|vice|volley|week)"
            r"(?=\w{3})",
            r"\g<0>-",
        ),
        ("è(?=[^aeiouy]{1,2}e[^s])", "é"),
        ("è([lt])(?=e)", r"e\1\1"),
        ("ü([ei])", "u\\1\u0308"),
        *pairs(
            "^ognon>oignon ^nénufar>nénuphar ssoir>sseoir ^exéma>eczéma ^relai$>relais ^charriot>chariot "
            "^révolver>revolver ^imbécilit>imbécillit ^combattif>combatif ^boursouffl>boursoufl "
            "^joailler>joaillier ^quincailler>quincaillier ^serpillère>serpillière ^corole>corolle "
            "^dissout$>dissous ^douçâtre>douceâtre ^levreau>levraut"
        ).items(),
    ),
    contractions=(),
    expression_rules=ExpressionRules(
        placeholders={
            "se": words("se me te nous vous toi"),
            "son": words("mon ton son notre votre leur"),
            "sa": words("ma ta sa notre votre leur"),
            "ses": words("mes tes ses nos vos leurs"),
        },
        owners={},
        last_word_variants={"de": words("du des"), "à": words("au aux")},
        listed_negation=("ne", "pas"),
        negations=words("ne pas jamais plus guère sans"),
        listed_additions=r"\b(?:quelqu'un|quelque chose|qq?ch|qq?n|qqc|qc|inf(?:initif)?|subj(?:onctif)?)\b"
        r"|^(?:une?|le|la|être) ",
        listed_prepositions=words("à de d' sur avec pour par en dans contre que"),
        after_verb=words("tout rien tous toutes pas jamais plus point guère peu") | {"un peu", "du tout"},
        modifiers=words("grand grande"),
        indefinite_articles=words("un une"),
        directions=words("où comment pourquoi quand combien loin près ailleurs"),
        within_object=words("de du des et"),
        never_objects=words("je tu il on ils qui que dont"),
        verb_pronouns=words("ne se me te nous vous moi toi le la les lui leur en y"),
        auxiliaries=words("être avoir"),
        never_reflexive=words("avoir"),
        subject_of_reflexive=pairs("me>je te>tu toi>toi nous>nous vous>vous"),
        command_endings={"te": ("e", "s", "a"), "nous": ("ons",), "vous": ("ez", "tes")},
        subjects=words("je tu il elle on nous vous ils elles ça cela ce qui"),
    ),
)
