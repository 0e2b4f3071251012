memory_lost: "Perdí parte de mi memoria el {date}, así que puede faltarme algo."
disk_full: "Mi almacenamiento está lleno, así que no estoy recordando nada nuevo."
clock_in_doubt: "Puede que mi reloj esté mal."

failed_disk_full: "No he podido terminar porque mi almacenamiento está lleno. Alguien tiene que liberar espacio en Home Assistant."
failed_damaged: "No he podido terminar porque mi memoria está dañada. Estoy salvando lo que puedo. Inténtalo de nuevo en un minuto."
failed: "No he podido terminar porque no puedo acceder a mi memoria. Inténtalo de nuevo en un minuto."
