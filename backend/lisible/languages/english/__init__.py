"""What Lisible knows of English."""

from lisible.languages.language import ExpressionRules, Language, endings, pairs, words

ENGLISH = Language(
    name="English",
    scales=("reader",),
    titles=words(
        "Mr Mrs Ms Mx Messrs Dr Prof Rev Hon Gen Col Maj Capt Lt Sgt Cpl Adm Gov Sen Rep Pres Fr Mt "
        "vs e.g i.e E.g I.e cf viz"
    ),
    abbreviations=words(
        "etc inc ltd co corp bros jr sr st ave blvd rd dept univ approx est esp incl al ed eds vol "
        "fig figs p pp ch v ft oz lb lbs feb apr aug sep oct nov dec ph.d calif"
    ),
    number_labels=words("no nos art sec jan mar jun jul sept ca eq ver"),
    openers=words(
        "The A An He She It They We You I This That These Those There His Her Its Their Our My But "
        "And So Then However In On At For As If When While After Before What Who Why How Some Many Now"
    ),
    speech_verbs=words(
        "said says asked asks cried replied answered shouted whispered exclaimed called yelled added "
        "screamed muttered demanded wondered"
    ),
    clause_words=words("i you he she it we they is are was were has have"),
    date_words=words("p pp pm am min"),
    elisions={},
    fixed_forms=frozenset(),
    clitics=frozenset(),
    fixed_compounds=frozenset(),
    endings={
        "noun": endings("s ies>y ses>s xes>x ches>ch shes>sh oes>o ves>f ves>fe"),
        "verb": endings("s ies>y ied>y ed>e ed ing>e ing"),
    },
    one_letter_words=words("a i"),
    reflexive_pronouns={},
    spoken_openers=r"so|and|but|now|well|okay|oh|yes|yeah|i|we|he|she|they|(?:it|that|there|let)(?=')",
    dangling_words=words(
        "the a an of to and but or my your our their with from very i we they if so because"
    ),
    invented_words=words(
        "plaunder gristow morbical fendish crandle swithy obsterate nurrow brastle dolmish "
        "trebbing hapgrove skelder wintrous galpen scurrilate remolve clathy prandish stemmock"
    ),
    video_queries={
        "A": "in slow easy English for beginners",
        "B": "in English vlog",
        "C": "lecture in English",
    },
    spoken_spellings=pairs(
        "dont>don't doesnt>doesn't didnt>didn't isnt>isn't wasnt>wasn't cant>can't wouldnt>wouldn't "
        "couldnt>couldn't havent>haven't im>i'm ive>i've youre>you're thats>that's cannot>can't "
        "somethin>something nothin>nothing anythin>anything goin>going doin>doing"
    ),
    spoken_endings={"in'": "ing"},
    accents={},
    accented_twins={},
    spelling_variants=(),
    contractions=("n't", "'s", "'re", "'ve", "'ll", "'d", "'m"),
    expression_rules=ExpressionRules(
        placeholders={
            "one's": words("one's my your his her its our their"),
            "oneself": words(
                "oneself myself yourself himself herself itself ourselves yourselves themselves"
            ),
        },
        owners={"someone's": words("my your his her its our their 's")},
        last_word_variants={},
        listed_negation=("not",),
        negations=words("not n't never hardly barely no nobody without"),
        listed_additions=r"^to (?:be )?|^(?:an?|the|be) "
        r"|\b(?:some(?:one|body|thing)|sb|sm?th|s\.?o)\b(?:'s)?|/",
        listed_prepositions=words("to of on for with about at in from that"),
        after_verb=words("not n't all"),
        modifiers=words("much more any no some little good great full special close real perfect extra"),
        indefinite_articles=words("a an"),
        directions=words(
            "up down off out on in over around round through along by about across away back apart aside "
            "together forward ahead behind home here there inside outside upstairs downstairs far when "
            "where how why as"
        ),
        within_object=words("of and 's"),
        never_objects=words("i he she we they who which 's yesterday today tomorrow tonight last next"),
        particles=words("up down off out on in over around round through along by about across"),
        likely_particles=words("up down off out"),
    ),
)
