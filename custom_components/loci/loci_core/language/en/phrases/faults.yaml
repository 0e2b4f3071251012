# Before an answer.
memory_lost: "I lost some of my memory on {date}, so I may have missed something."
disk_full: "My storage is full, so I am not remembering anything new."
clock_in_doubt: "My clock may be wrong."

# In place of an answer.
failed_disk_full: "I could not finish that, because my storage is full. Someone needs to free some space in Home Assistant."
failed_damaged: "I could not finish that, because my memory is damaged. I am saving what I can. Try again in a minute."
failed: "I could not finish that, because I cannot reach my memory. Try again in a minute."
