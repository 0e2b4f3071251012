offer_to_learn:
  - "Ik kan het leren van een foto, of als je het aan een hanger laat zien en zegt: dit is {own}."
  - "Ik kan ze leren van een foto, of als je ze aan een hanger laat zien en zegt: dit zijn {own}."
learned_thing: ["Oké, ik heb geleerd hoe {subject} eruitziet.", "Oké, ik heb geleerd hoe {subject} eruitzien."]
another_side: "Een andere kant helpt. Draai het om, en zeg ja om het te laten zien."
say_when_ready: "Zeg ja als je klaar bent."
already_taught: >-
  Dat lijkt precies op {other}, dus ik heb niets geleerd. Is het iets anders, laat dan een kant zien
  waar ze verschillen. Is het hetzelfde, vraag me dan eerst om {other} te vergeten.
not_the_same: >-
  Dat lijkt niet op {subject} zoals ik het ken, dus ik heb niets geleerd. Is het een nieuw exemplaar,
  vraag me dan eerst om {subject} te vergeten.
teach_by_photo: "Ik moet het zien. Zeg dat via een hanger, of stuur me er een foto van."

framing:
  no_object: "Ik kan geen voorwerp onderscheiden. Houd het bij de rand vast, een onderarm ver voor je borst."
  several_objects: "Ik zie meer dan één voorwerp. Houd er maar één omhoog, of leg het op iets effens."
  too_small: "Het is te klein in beeld. Houd het dichterbij."
  too_close: "Het is te dichtbij. Houd het verder weg."
  cut_off_left: "Een deel valt buiten beeld. Houd het meer naar rechts."
  cut_off_right: "Een deel valt buiten beeld. Houd het meer naar links."
  cut_off_top: "Een deel valt buiten beeld. Houd het lager."
  cut_off_bottom: "Een deel valt buiten beeld. Houd het hoger."
  too_dark: "Ik zie niets. Controleer of er niets voor de lens zit, en doe een lamp aan."
  blurred: "Het beeld is wazig. Blijf stilstaan, en houd het stil."
  no_frame: "Er komt geen beeld van de hanger."
photo_framing:
  no_object: "Er springt geen voorwerp uit. Fotografeer het van dichtbij, op een effen ondergrond."
  several_objects: "Er is meer dan één voorwerp. Fotografeer er maar één, op een effen ondergrond."
  too_small: "Het voorwerp is te klein op de foto. Maak de foto van dichterbij."
  too_close: "Het voorwerp vult de hele foto. Maak de foto van verder weg."
  cut_off_left: &cut_off "Een deel van het voorwerp valt buiten de foto. Maak een nieuwe waar het helemaal op staat."
  cut_off_right: *cut_off
  cut_off_top: *cut_off
  cut_off_bottom: *cut_off
  too_dark: "De foto is donker of leeg. Maak een nieuwe met meer licht."
  blurred: "De foto is wazig. Maak een nieuwe, en houd de camera stil."
learned_nothing: "Ik heb niets geleerd."
cannot_learn: "De beeldherkenningsdienst kan niet leren: alleen de detector draait."
no_vision_now: "Ik kan nu niet zien: de beeldherkenningsdienst antwoordt niet."
look_too_slow: "Het kijken duurde te lang, dus ik ben gestopt. Misschien heeft Home Assistant het druk."
looking_through: "Ik kijk door {name}."

learned_place: "Oké, ik heb geleerd hoe het er {where} uitziet."
another_way: "Meer beelden helpen. Draai je een andere kant op, en zeg ja om het te laten zien."
place_already_taught: >-
  Precies dit beeld heb ik {other} geleerd, dus ik heb niets geleerd. Laat me een ander zien, of vraag
  me eerst om die plek te vergeten.

corrected: "Oké, dat {subject:|was|waren} niet {subject}. Wat ik {where} zag, heb ik teruggenomen."
passed_over: "Wat erop lijkt, sla ik voortaan over."
may_recur: "Ik kan die fout opnieuw maken."
confirm_correction: "Zal ik terugnemen dat ik {when} {subject} {where} zag?"
nothing_to_correct: "Ik heb {subject} niet gezien, dus er valt niets terug te nemen."
not_yours: "Ik kan {subject} niet van andere onderscheiden."
uncorrected: "Oké, dat {subject:|was|waren} toch {subject}."
