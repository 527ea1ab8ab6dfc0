origin: HTCondor 25.14, bindings/python/classad2/_expr_tree.py
truth: 'simplify takes a ClassAd, not a dict.'
category: [submit-error, user-action, job-error]
mentions: ['ClassAd\(|dict|wrong type|convert']
