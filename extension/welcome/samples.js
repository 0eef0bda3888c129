/** Short texts that grow harder with each sentence. The server rates them like any other. */
export const SAMPLES = {
  fr: [
    "J’aime le pain.",
    "Le matin, je vais à la boulangerie avec ma fille.",
    "Depuis que le boulanger a changé sa recette, les clients font la queue devant la porte.",
    "Ce succès s’explique en partie par une fermentation lente, qui développe les arômes et facilite la digestion.",
    "L’essor de la panification industrielle a néanmoins fragilisé un savoir-faire artisanal dont la transmission reposait sur l’apprentissage.",
    "Que d’aucuns eussent érigé ce viatique en parangon d’une frugalité dévote ne laissait pas d’exaspérer les thuriféraires du libre-échange frumentaire.",
  ].join(" "),
  en: [
    "I like bread.",
    "Every morning, I walk to the bakery with my daughter.",
    "Since the baker changed his recipe, customers have been waiting outside the door.",
    "This success is partly explained by slow fermentation, which develops the flavour and aids digestion.",
    "The ascendancy of industrial baking has nonetheless undermined an artisanal tradition whose transmission hinged on apprenticeship.",
    "That so quotidian a comestible should be apotheosised by the cognoscenti betokens an atavistic, well-nigh sacerdotal yearning for prelapsarian husbandry.",
  ].join(" "),
};
