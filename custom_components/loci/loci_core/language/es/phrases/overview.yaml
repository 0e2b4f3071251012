still_there: "Hay algo más que sigue señalando ese sitio."
drop_that_too: "¿Lo retiro también?"

not_listed: "Eso ya no está en mi memoria."
not_retractable: "Solo puedo retirar lo que vi, o el último sitio que me dijeron."
rename_vague: "Eso no nombra nada. Indica el nombre en sí."
rename_label: >-
  A todo lo que tiene este aspecto lo llamo {subject}, así que no puedo cambiarle el nombre.
  Enséñame el objeto al que te refieres, con un nombre propio.
rename_taken: "Ya recuerdo algo que se llama «{name}»."
rename_area: "«{name}» es un área o una planta, así que algo que contiene cosas no puede llamarse así."
rename_both_taught: >-
  He aprendido el aspecto de otra cosa llamada «{name}». Elige otro nombre, u olvida antes una de
  las dos.
