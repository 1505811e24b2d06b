def answer(*a): ...


activation = deployment = start = no_choice = volley = deed = scheme = finish = answer
