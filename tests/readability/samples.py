"""An easy and a hard text in several scripts, model-written."""

PAIRS = {
    "en": (
        "The moon goes around the earth. We can see it at night. It has no air.",
        "The Moon's synchronous rotation, a consequence of tidal dissipation, ensures that the same "
        "hemisphere is perpetually oriented towards its primary.",
    ),
    "fr": (
        "La Lune tourne autour de la Terre. On la voit la nuit. Elle n'a pas d'air.",
        "La rotation synchrone de la Lune, consécutive à la dissipation des forces de marée, implique "
        "qu'un même hémisphère demeure orienté vers la Terre.",
    ),
    "de": (
        "Der Mond kreist um die Erde. Man sieht ihn in der Nacht. Dort gibt es keine Luft.",
        "Infolge der durch Gezeitenreibung verursachten gebundenen Rotation wendet der Erdtrabant seinem "
        "Zentralkörper stets dieselbe Hemisphäre zu.",
    ),
    "es": (
        "La Luna gira alrededor de la Tierra. La vemos por la noche. No tiene aire.",
        "La rotación síncrona del satélite, consecuencia de la disipación mareal, determina que un mismo "
        "hemisferio permanezca orientado hacia el planeta.",
    ),
    "ru": (
        "Луна летает вокруг Земли. Мы видим её ночью. Там нет воздуха.",
        "Вследствие приливного торможения вращение спутника синхронизировано с его орбитальным движением, "
        "что обусловливает видимость лишь одного полушария.",
    ),
    "ar": (
        "القمر يدور حول الأرض. نراه في الليل. ليس فيه هواء.",
        "يترتب على الدوران التزامني الناجم عن تبدد طاقة المد والجزر "
        "بقاء نصف الكرة ذاته مواجها للكوكب باستمرار.",
    ),
    "hi": (
        "चाँद धरती के चारों ओर घूमता है। हम उसे रात में देखते हैं। वहाँ हवा नहीं है।",
        "ज्वारीय ऊर्जा के क्षय से उत्पन्न समकालिक घूर्णन के परिणामस्वरूप उपग्रह का एक ही गोलार्ध सदैव ग्रह की ओर रहता है।",
    ),
    "zh": (
        "月亮绕着地球转。我们晚上能看到它。那里没有空气。",
        "由于潮汐耗散所导致的同步自转，该卫星始终以同一半球朝向其主星，此现象称为潮汐锁定。",
    ),
    "ja": (
        "月は地球のまわりを回ります。夜に見えます。空気はありません。",
        "潮汐散逸に起因する同期自転の結果、当該衛星は常に同一の半球を主星に向けて公転している。",
    ),
    "ko": (
        "달은 지구 주위를 돕니다. 밤에 볼 수 있습니다. 공기가 없습니다.",
        "조석 소산에 기인한 동주기 자전의 결과로 해당 위성은 항상 동일한 반구를 모행성 방향으로 유지한다.",
    ),
    "th": (
        "เราเห็นดวงจันทร์ตอนกลางคืน ที่นั่นไม่มีอากาศ",
        "การหมุนสมวารอันเป็นผลจากการสลายพลังงานไทดัลทำให้ดาวบริวารหันซีกเดียวกันเข้าหาดาวเคราะห์ตลอดเวลา",
    ),
}
