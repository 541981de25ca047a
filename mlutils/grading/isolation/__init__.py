"""Run a notebook where it can harm nothing, and ask about its answers from outside.

In the judge:   remote      the notebook as `Answers`, brought back whenever its worker is lost
                worker      one worker's process, and the limits on its time
Between them:   protocol    what is said, and what is believed of a reply
                nursery     starts workers, with the heavy imports already done
                sandbox     chooses among `namespaces`, `landlock` and `jail`, which share `view`,
                            `scratch`, `seccomp` and `linux`
In the worker:  kernel      serves the judge's requests
                shell       IPython, without a screen
                demos       leaves out the course's demos, where they cannot matter
"""
