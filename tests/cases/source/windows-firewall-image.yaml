origin: HTCondor 25.14, src/condor_utils/firewall.WINDOWS.cpp
truth: 'The master could not add a firewall exception for a program that is not at that path.'
category: [config, success, network]
mentions: ['firewall.{0,80}(exception|rule)|ADD_WINDOWS_FIREWALL_EXCEPTION|exception.{0,60}firewall']
