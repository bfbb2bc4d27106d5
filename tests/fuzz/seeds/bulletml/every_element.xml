<?xml version="1.0"?>
<bulletml type="horizontal">
<action label="top1"><repeat><times>3+$rank*4</times><actionRef label="volley"><param>$rand*20</param></actionRef></repeat></action>
<action label="top2"><fireRef label="seed"><param>2</param></fireRef><wait>9</wait><vanish/></action>
<action label="volley"><fire><direction type="sequence">$1</direction><speed type="sequence">0.1</speed><bullet/></fire><wait>2</wait></action>
<fire label="seed"><direction type="aim">0</direction><bulletRef label="curl"><param>$1</param></bulletRef></fire>
<bullet label="curl"><direction type="absolute">170</direction><speed>$1</speed><action>
<changeDirection><direction type="relative">90</direction><term>10</term></changeDirection>
<changeSpeed><speed>0.5</speed><term>20</term></changeSpeed>
<accel><horizontal type="absolute">1</horizontal><vertical type="relative">-1</vertical><term>5</term></accel>
<wait>20</wait><fireRef label="seed"><param>$1/2</param></fireRef></action></bullet>
</bulletml>
