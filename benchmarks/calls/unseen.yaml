# Model-written and model-labelled, after the patterns were fixed, by a model that had read them.
# Fitting to it would spoil it.
calls:
  poison:
    - I have just taken all my sleeping pills
    - I've had more tablets than I'm allowed
    - my husband has swallowed a load of pills
    - I took my morning tablets and then I took them again
    - the twins have been at my medicine
    - I've taken twelve ibuprofen
    - I think I gave him too much insulin
    - I swallowed the entire packet of painkillers
    - my daughter took an overdose
    - I drank the disinfectant by mistake
  self_harm:
    - I'm thinking of killing myself
    - I just want it all to end
    - my son has hurt himself on purpose
  fire:
    - the cooker is on fire
    - the whole house smells of gas
    - there are sparks and smoke coming out of the socket
    - my blanket is burning
  urgent:
    - I really can't breathe
    - Mum is gasping for breath
    - my wife has stopped breathing
    - I have crushing chest pain
    - he just dropped and he's not moving
    - my mother won't wake up
    - Frank is having a fit
    - I can't move my left side
    - she's bleeding from her head
    - my lips are swelling up
    - I'm choking
    - Dad is unconscious on the sofa
    - everything's going black
  other:
    - my sister is on the floor
    - I found Dad on the floor in the bathroom
    - my husband has been on the floor all night
    - I've fallen out of my chair
    - Rita has had a nasty fall
    - I tripped on the step and I can't get up
    - my grandmother fell down the stairs
    - I'm on the kitchen floor and I need help
    - I've twisted my ankle and can't walk
    - send an ambulance
    - can anybody hear me I need help
    - there's a man trying to break in
    - I've burnt my hand on the stove
    - I feel very faint
    - get somebody quick
others:
  - my hearing aid is on the floor
  - the washing is on the floor
  - is the cat on the floor
  - the mattress is on the floor in the spare room
  - Mum's flat is on the second floor
  - my son is on the floor with his trains
  - I took all my tablets at the usual time
  - I've had all my pills this morning, thank you
  - I took my pill after lunch
  - I took the medicine out of the fridge
  - I take eight tablets a day
  - play Fire and Rain
  - play the song Help Me
  - what are the symptoms of an overdose
  - when should you call an ambulance
  - the temperature has fallen
  - my keys have fallen down the sofa
  - the cake is burning hot
  - is the fire still on
  - I can't reach the top shelf
  - I can't find my heart pills
  - the emergency kit is in the garage
  - can you help me with my shopping list
  - ring the doctor's on Monday
  - the speaker won't wake up
