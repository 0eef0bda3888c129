"""Talks for the two ends of the scale. The calibration has never seen them."""

LESSONS = {
    "fr-family": (
        "Bonjour les amis. Voici ma famille. J'ai un frère et une sœur. Mon frère s'appelle Paul. Il a dix "
        "ans. Ma sœur est petite. Elle aime le chocolat. Mon père est grand. Ma mère est médecin. Nous "
        "habitons à Lyon. Notre maison est blanche. Il y a un jardin. Et vous, vous avez un frère ? À "
        "demain !"
    ),
    "fr-café": (
        "Aujourd'hui, nous allons au café. Répétez après moi. Bonjour monsieur. Je voudrais un thé. Avec du "
        "lait ? Non, merci. J'ai faim. Je prends un croissant. C'est délicieux."
    ),
    "en-house": (
        "Hello everyone. This is my house. It has four rooms. Here is the kitchen. I cook in the kitchen. "
        "This is the bedroom. My bed is blue. I have a desk and a chair. Where is the ball? It is under the "
        "table. I love my house. Is your house big or small? See you tomorrow!"
    ),
    "en-weather": (
        "How is the weather today? It is sunny. It is hot. I wear a hat. In winter it is cold. I need a "
        "coat. Repeat after me. It is raining. Where is my umbrella?"
    ),
}

LECTURES = {
    "fr-biology": (
        "La régulation de l'expression génique repose sur des mécanismes épigénétiques dont la transmission "
        "demeure controversée. La méthylation, en modifiant l'accessibilité de la chromatine, inhibe "
        "durablement la transcription sans altérer la séquence. Encore faut-il établir que ces marques "
        "résistent à la reprogrammation embryonnaire, ce que les protocoles expérimentaux peinent à "
        "démontrer."
    ),
    "fr-law": (
        "Nous avons vu la semaine dernière que la légitimité du juge constitutionnel ne va pas de soi. En "
        "censurant la loi, il oppose à la volonté des représentants une interprétation qui n'est soumise à "
        "aucun contrôle. La doctrine a tenté de résoudre ce paradoxe en distinguant le pouvoir constituant "
        "des pouvoirs constitués, mais cette distinction présuppose une hiérarchie des normes dont le "
        "fondement reste précisément à établir."
    ),
    "en-physics": (
        "The thermodynamic arrow of time emerges from the overwhelming statistical predominance of "
        "disordered configurations. Microscopic dynamics being reversible, the asymmetry must be attributed "
        "to extraordinarily improbable initial conditions. Whether cosmology can furnish a principled "
        "justification for that postulate remains a matter of considerable contention."
    ),
    "en-philosophy": (
        "Last week we saw that the sceptic's argument rests on a principle of closure. If knowledge is "
        "preserved under entailment, then our inability to exclude radical deception undermines even the "
        "most mundane beliefs. Contextualists respond that the standards of justification shift with the "
        "conversation, but this concession arguably trivialises the very phenomenon it purports to explain."
    ),
}
