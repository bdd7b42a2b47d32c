refute_part(judge USES runner)
