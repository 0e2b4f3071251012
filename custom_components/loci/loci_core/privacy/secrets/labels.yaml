# What stands beside a secret, in English, German, French, Spanish and Dutch. Print is in any of
# them, whichever a household speaks. Case, accents, spaces and punctuation do not count, and
# "number" may be shortened.
#
#   named:    its value follows, or is below it
#   endings:  the same, and it may end a compound such as "WLANPasswort"
#   hints:    everyday words, which count only directly before what looks like such a value
#   headings: a document's name, which makes any long number in view one of its own
password:
  endings: password, passwort, kennwort, wachtwoord, passphrase
  named: >-
    passwd, pwd, pword, pw, psk, mot de passe, mdp, contraseña, clave de acceso,
    paswoord, pass phrase, memorable word, memorable information, secret word, security answer,
    network key, wireless key, wifi key, wlan key, wpa key, wpa2 key, wpa3 key, wpa psk, wpa2 psk,
    wep key, security key, encryption key, pre shared key, secret key, private key, api key,
    recovery key, recovery phrase, seed phrase, recovery code, recovery codes, backup code,
    backup codes, wifi code, wlan code, code wifi, wifi pass, netzwerkschlüssel, wlan schlüssel,
    wlan netzwerkschlüssel, sicherheitsschlüssel, wpa schlüssel, wpa2 schlüssel, clé wifi, clé wpa,
    clé wep, clé de sécurité, clé réseau, clave wifi, clave de red, clave wpa, netwerksleutel,
    beveiligingssleutel, wifi sleutel, wpa sleutel, maiden name, passnumber, senha, hasło, heslo,
    parola, lösenord, passord, adgangskode, salasana, jelszó
  headings: passwords, logins, passwörter, mots de passe, contraseñas, wachtwoorden
  hints: pass, key, login, secret, wifi, wlan, wpa, wpa2, clave, clé, schlüssel, sleutel, token
pin:
  endings: pincode, geheimzahl, geheimnummer
  named: >-
    pin, pin number, pin nummer, code pin, código pin, puk, nip, code secret, code confidentiel,
    número secreto, clave secreta, secret number, security number
  headings: pins, pin numbers, pin codes, geheimzahlen
code:
  endings: code, kode, kombination, combinatie
  named: >-
    codes, código, passcode, combination, combo, combinaison, combinación, key safe, lock box, otp
  hints: >-
    alarm, safe, gate, door, garage, lock, padlock, keypad, unlock, disarm, unset, entry, atm,
    cash machine, cashpoint, voicemail, tresor, tür, schloss, alarme, coffre, portail, cadenas,
    alarma, caja fuerte, candado, puerta, clave, kluis, deur, slot
card:
  named: >-
    card number, cvv, cvv2, cvc, cvc2, csc, kartennummer, kartennr, kartenprüfnummer,
    numéro de carte, cryptogramme, número de tarjeta, kaartnummer, pasnummer
  hints: card, cc, visa, mastercard, maestro, amex, karte, carte, tarjeta, kaart
account:
  endings: kontonummer, rekeningnummer
  named: >-
    account, account number, acct, acct no, acc no, a/c, a/c no, iban, roll number, konto, kontonr,
    kto, kto nr, compte, numéro de compte, rib, cuenta, número de cuenta, clabe, rekening,
    rekeningnr, customer number, membership number, kundennummer, klantnummer, numéro client
  hints: acc, savings, checking, chequing
sort code:
  named: >-
    sort code, s/c, routing, routing number, aba, bsb, transit number, bankleitzahl, blz,
    code banque, code guichet
  hints: sort
social security:
  endings: versicherungsnummer
  named: >-
    ssn, social security, social security number, national insurance, national insurance number,
    ni number, nino, social insurance number, pps number, ppsn, sv nummer, ahv nummer,
    sécurité sociale, numéro de sécurité sociale, nir, seguridad social, nss, bsn,
    burgerservicenummer, sofinummer, rijksregisternummer
  hints: ni, sin, ss
passport:
  named: >-
    passport number, passnummer, pass nr, reisepassnummer, numéro de passeport, número de pasaporte,
    paspoortnummer
  headings: passport, reisepass, passeport, pasaporte, paspoort
licence:
  named: >-
    licence number, license number, driver number, dl no, dln, führerscheinnummer, numéro de permis,
    rijbewijsnummer
  headings: >-
    driving licence, driving license, driver license, drivers license, drivers licence,
    driver licence, führerschein, permis de conduire, permiso de conducción, carnet de conducir,
    licencia de conducir, rijbewijs
  hints: dl
health:
  named: >-
    nhs number, chi number, medicare number, medicaid number, health number, health card number,
    health insurance number, insurance number, member id, patient id, patient number,
    hospital number, medical record number, mrn, policy number, versichertennummer, versicherten nr,
    krankenversichertennummer, krankenversicherungsnummer, numéro d'assuré, número de afiliación,
    polisnummer, verzekerdennummer
  headings: >-
    health insurance card, health card, medicare card, gesundheitskarte, carte vitale,
    tarjeta sanitaria, zorgpas
  hints: nhs, medicare
tax:
  named: >-
    tax number, tax id, tax file number, tax reference, taxpayer reference, taxpayer id,
    taxpayer identification number, utr, itin, tfn, steuernummer, steuer nr, steuer id, idnr,
    identifikationsnummer, steueridentifikationsnummer, numéro fiscal, nif, fiscaal nummer
  hints: tin, ein
identity:
  endings: ausweisnummer
  named: >-
    id number, identity number, identification number, national id, personal number,
    document number, ausweis nr, numéro d'identité, dni, número de identidad, curp, documentnummer,
    persoonsnummer, personnummer, pesel, cpf, cpr, aadhaar
  headings: >-
    identity card, id card, residence permit, personalausweis, carte d'identité,
    carte nationale d'identité, titre de séjour, documento nacional de identidad, identiteitskaart
  hints: id, nie

# Each row is the names of one thing, which is not the others of its kind: a maiden name does not
# answer a question for a password. So it is with any health, tax or identity number not listed.
things:
  - memorable word, memorable information, secret word
  - maiden name
  - security answer
  - recovery key, recovery phrase, seed phrase, recovery code, recovery codes, backup code, backup codes
  - api key
  - puk
  - iban
  - roll number
  - customer number, kundennummer, klantnummer, numéro client
  - membership number
  - routing, routing number, aba
  - ssn, ss, social security, social security number
  - national insurance, national insurance number, ni number, ni, nino
  - social insurance number, sin
  - pps number, ppsn
  - bsn, burgerservicenummer, sofinummer
  - nir, sécurité sociale, numéro de sécurité sociale
  - nss, seguridad social
  - nhs number, nhs
  - medicare number, medicare card, medicare
  - medical record number, mrn, hospital number
  - patient number, patient id
  - health number, health card number, health card, health insurance number, health insurance card
  - tax number, tax id, taxpayer id, taxpayer identification number, tin
  - tax reference, taxpayer reference, utr
  - tax file number, tfn
  - steuer id, idnr, identifikationsnummer, steueridentifikationsnummer
  - id number, id, identity number, identification number, national id, identity card, id card

# These hold a label, but are none.
harmless: >-
  post code, zip code, postal code, area code, country code, dialling code, bar code, qr code,
  product code, item code, stock code, part code, model code, batch code, lot code, date code,
  colour code, color code, paint code, error code, fault code, dress code, promo code, tax code,
  discount code, voucher code, coupon code, offer code, order code, tracking code, sticker code,
  source code, code of, safety pin, safety pins, drawing pins, pins and needles, rolling pin,
  drawing pin, hair pin, combination boiler, combination drill, combination oven,
  combination spanner, code postal, code barre, code barres, code promo, code produit, code article,
  code erreur, código postal, código de barras, código de error, código de producto, código de lote,
  fehlercode, farbcode, produktcode, artikelcode, rabattcode, gutscheincode, foutcode, kleurcode,
  kortingscode, streepjescode, auth code, password protected, password book, password manager
# What may stand between a label and its value.
links: is are was ist lautet est es now new number no nr nummer numéro número
# What may follow a code that is only hinted at. A house's number is followed by its street.
after_a_code: then to and or for dann puis luego dan
# A number after one of these is no secret, whatever its shape.
open_numbers: >-
  tel telephone phone ph mobile mob cell fax call ring dial text whatsapp helpline hotline telefon
  handy téléphone portable teléfono móvil telefoon mobiel bel model modell modèle modelo type typ
  serial s/n sn part ean upc isbn lot batch order parcel tracking rx invoice
# Nor is a short one after these.
numbered: >-
  room flat apartment unit suite box page item ref reference version store reading meter flight
  train bus route ext extension size year total qty exp no nr ch zimmer chambre oficina kamer
# After these come a network's or a user's name, and then its password.
logins: wi-?fi wlan log-?in
digits: zero oh nought one two three four five six seven eight nine double
units: >-
  micrograms milligrams mg mcg g kg ml cl l oz lb mm cm m km v w kw a mah hz mhz rpm kcal kj iu gb
  mb pcs pack x
