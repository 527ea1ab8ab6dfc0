# Other ways of writing the words in cues.yaml: other languages, without their accents, and slips
# in words too short to be mended by their spelling.
spellings:
- {word: code, also: [codigo, codice, kod, kode, kodem, kodu, koden, koodi, koodilla, cod, cdoe, coed, ocde, cde]}
- {word: status, also: [estado, stato, statut, etat, stauts, staus, statu, stat, sttus]}
- {word: exit, also: [salida, sortie, uscita, saida, sale, sort, esce, sai, exti, eixt, exi, wyjscia]}
- {word: exited, also: [salio, sorti, uscito, saiu, beendet, endet, termine, termina, terminado, terminato, terminou, termino, finaliza, exitted]}
- {word: exit code, also: [ruckgabecode, beendigungscode, afsluitcode, fehlercode, ec]}
- {word: return, also: [retorno, retour, ritorno, devuelve, renvoie, retorna, restituisce, ret]}
- {word: return value, also: [ruckgabewert, rv]}
- {word: value, also: [valor, valeur, valore, wert, vaule, valeu]}
- {word: signal, also: [senal, segnale, sinal, signaal, sygnal, sygnalem, signalem, signali, sinyal, signl]}
- {word: held, also: [retenido, retencion, retencao, retenu, retido, trattenuto, gehalten, angehalten, hled, hlod, hodl, holded]}
- {word: error, also: [fehler, erreur, errore, erro, fout, eror, blad]}
- {word: event, also: [evento, evenement, ereignis, evnet, evt]}
- {word: reason, also: [motivo, razon, raison, grund, reson]}
- {word: subcode, also: [subcodigo, sottocodice, sub]}
- {word: job, also: [trabajo, tache, lavoro, trabalho, auftrag]}
- {word: shadow, also: [shaddow, shadwo, shdow]}
- {word: errno, also: [erno, errorno, errnum, erron]}
- {word: collector, also: [collecter, colector]}
- {word: negotiator, also: [negociator, negotiater]}
- {word: hold code, also: [haltecode, haltegrund, hrc]}
