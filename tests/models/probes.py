"""Model-written probes of common sense. None of them is in the training examples."""

SHORT_AND_RARE = {
    "fr": [
        "Son outrecuidance frisait l'ignominie.",
        "Ce flagorneur obséquieux m'exaspère.",
        "La déréliction engendre l'acédie.",
        "Il eût mieux valu qu'ils se tussent.",
        "Ses élucubrations confinent à l'ineptie.",
        "L'opprobre accabla le félon.",
        "Elle réfuta ces allégations fallacieuses.",
        "Que ne le dîtes-vous plus tôt ?",
        "Une torpeur ineffable l'étreignit.",
        "Le despote fomentait moult exactions.",
        "Sa parcimonie confinait à la ladrerie.",
        "Ils conspuèrent l'impudent.",
        "Cette gabegie demeure inexpiable.",
        "Il fallait que nous partissions.",
        "L'usufruit grève la nue-propriété.",
        "Son mutisme trahissait un dépit tenace.",
        "Maints écueils jalonnent ce périple.",
        "Le glas sonna, lugubre et lancinant.",
        "Ces velléités s'étiolèrent.",
        "Nul n'osa braver son courroux.",
    ],
    "en": [
        "His effrontery bordered on ignominy.",
        "The obdurate zealot recanted.",
        "Perfidy begets opprobrium.",
        "She eschewed such meretricious baubles.",
        "Their truculence precluded rapprochement.",
        "An ineffable torpor beset him.",
        "He rebutted these spurious imputations.",
        "The despot fomented sedition.",
        "Her parsimony verged on avarice.",
        "Wherefore dost thou tarry?",
        "Such hubris portends calamity.",
        "The tort is not actionable per se.",
        "His reticence betokened chagrin.",
        "Myriad vicissitudes ensued.",
        "The dirge was lugubrious.",
        "None durst incur his wrath.",
        "They lambasted the charlatan.",
        "This edict abrogates the covenant.",
        "A querulous harangue followed.",
        "Ennui enervated the dilettante.",
    ],
}

LONG_AND_EASY = {
    "fr": [
        "Je m'appelle Paul et j'ai douze ans et j'habite à Paris avec mon père, ma mère et ma petite sœur, "
        "et j'aime beaucoup mon école et mes amis.",
        "Le soir, nous mangeons de la soupe, nous regardons un film, nous lisons un livre et puis nous "
        "allons au lit parce que nous sommes très fatigués.",
        "Mon chat est noir et mon chien est blanc, ils mangent dans la cuisine, ils jouent dans le jardin "
        "et ils dorment sur mon lit toute la nuit.",
        "Elle va à la boulangerie et elle achète du pain, puis elle va au café et elle boit un thé, et "
        "après elle téléphone à sa mère et elle rentre chez elle.",
        "Aujourd'hui il pleut et il fait froid, alors je reste à la maison, je fais un gâteau avec ma "
        "sœur et j'écoute de la musique dans ma chambre.",
    ],
    "en": [
        "My name is Paul and I am twelve and I live in London with my father, my mother and my little "
        "sister, and I like my school and my friends very much.",
        "In the evening we eat soup, we watch a film, we read a book and then we go to bed because we "
        "are very tired and it is late.",
        "My cat is black and my dog is white, they eat in the kitchen, they play in the garden and they "
        "sleep on my bed all night.",
        "She goes to the shop and she buys some bread, then she goes to the café and she drinks tea, and "
        "after that she calls her mother and she goes home.",
        "Today it is raining and it is cold, so I stay at home, I make a cake with my sister and I "
        "listen to music in my room.",
    ],
}

FIRST_LESSON = {
    "fr": [
        "Bonjour, je m'appelle Marie.",
        "J'ai un chat.",
        "Il est français.",
        "Tu habites où ?",
        "La maison est grande.",
        "J'aime le café.",
        "Merci beaucoup !",
        "Ma sœur a dix ans.",
    ],
    "en": [
        "Hello, my name is Mary.",
        "I have a cat.",
        "He is my brother.",
        "Where do you live?",
        "The house is big.",
        "I like coffee.",
        "Thank you very much!",
        "My sister is ten.",
    ],
}

DENSE = {
    "fr": [
        "Nonobstant l'extinction de l'obligation principale, la caution solidaire qui s'est abstenue "
        "d'opposer les exceptions inhérentes à la dette ne saurait se prévaloir de la subrogation, "
        "laquelle demeure subordonnée au désintéressement intégral du créancier chirographaire.",
        "Dans la pénombre fuligineuse où s'abîmaient les vestiges d'une opulence révolue, il ressassait, "
        "avec une délectation morose que n'eût point désavouée un anachorète, les avanies dont l'avait "
        "abreuvé une engeance ingrate.",
    ],
    "en": [
        "Notwithstanding the discharge of the principal obligation, a surety who has forborne to plead "
        "the defences inherent therein shall not be entitled to subrogation, the same being contingent "
        "upon the satisfaction in full of all unsecured creditors heretofore enumerated.",
        "Amid the tenebrous vestiges of a bygone opulence he ruminated, with a morose delectation that no "
        "anchorite would have disavowed, upon the manifold indignities heaped upon him by an ungrateful "
        "and perfidious progeny.",
    ],
}

NAME_FRAMES = {
    "fr": [
        "{person} habite à {place}.",
        "Demain, je vais à {place} avec {person}.",
        "Le maire de {place} a reçu {person} pour évoquer la fermeture de l'usine.",
    ],
    "en": [
        "{person} lives in {place}.",
        "Tomorrow I am going to {place} with {person}.",
        "The mayor of {place} met {person} to discuss the closure of the factory.",
    ],
}
COMMON_NAMES = {
    "fr": [("Marie", "Paris"), ("Pierre", "Lyon"), ("Paul", "Nice")],
    "en": [("Mary", "London"), ("John", "Paris"), ("Tom", "Boston")],
}
RARE_NAMES = [
    ("Eudoxie", "Ouagadougou"),
    ("Przemysław", "Saint-Rémy-de-Provence"),
    ("Bartholomew", "Quimper"),
    ("Oluwaseun", "Llanfairfechan"),
    ("Clotaire", "Antananarivo"),
]

STORIES = {
    "fr": "Tom a un petit chien. Le chien s'appelle Max. Un matin, Max n'est pas dans la maison. Tom "
    "cherche dans le jardin. Il cherche sous le lit. « Où es-tu, Max ? » dit Tom. Il va chez sa "
    "grand-mère. Max est là ! Il dort dans la cuisine avec le chat. Tom est très content. Ils "
    "rentrent ensemble à la maison.",
    "en": "Tom has a little dog. The dog's name is Max. One morning, Max is not in the house. Tom looks in "
    "the garden. He looks under the bed. “Where are you, Max?” says Tom. He goes to his grandmother's"
    " house. Max is there! He is sleeping in the kitchen with the cat. Tom is very happy. They go "
    "home together.",
}
NEWS = {
    "fr": "Les députés ont adopté mardi, à une large majorité, le projet de loi encadrant la collecte des "
    "données personnelles. Le texte, vivement critiqué par les associations de défense des libertés, "
    "autorise les services de renseignement à recourir à des techniques jusqu'ici réservées aux "
    "enquêtes judiciaires. Le gouvernement assure que des garanties suffisantes ont été prévues. Une "
    "autorité indépendante sera chargée de contrôler la proportionnalité des mesures, mais son avis "
    "restera consultatif. Les opposants dénoncent une surveillance de masse et entendent saisir le "
    "Conseil constitutionnel. Le Sénat doit examiner le texte avant l'été.",
    "en": "Members of parliament approved a bill on Tuesday that governs how personal data may be "
    "collected. The measure, sharply criticised by civil liberties groups, allows the security "
    "services to use methods that were previously reserved for criminal investigations. The "
    "government insists that there are enough safeguards. An independent body will review each "
    "request, but its opinion will not be binding. Opponents say that they will challenge the law in "
    "court. The upper house is expected to debate it before the summer.",
}
