export default function(){for(var U0,K0=new Uint8Array(123),P0=25;P0>=0;--P0)K0[48+P0]=52+P0,K0[65+P0]=P0,K0[97+P0]=26+P0;K0[43]=62,K0[47]=63;function t2(h0,n0,s){
for(var w0,i,C=0,t0=n0,g0=s.length,l2=n0+(g0*3>>2)-(s[g0-2]=="=")-(s[g0-1]=="=");C<g0;C+=4)w0=K0[s.charCodeAt(C+1)],i=K0[s.charCodeAt(C+2)],h0[t0++]=K0[s.charCodeAt(
C)]<<2|w0>>4,t0<l2&&(h0[t0++]=w0<<4|i>>2),t0<l2&&(h0[t0++]=i<<6|K0[s.charCodeAt(C+3)]);return h0}function O2(h0){t2(U0,1024,"Y2FsbGVkIGBPcHRpb246OnVud3JhcCgpYCB\
vbiBhIGBOb25lYCB2YWx1ZRZzbGljZSBpbmRleCBzdGFydHMgYXQgwA0gYnV0IGVuZHMgYXQgwAAgaW5kZXggb3V0IG9mIGJvdW5kczogdGhlIGxlbiBpcyDAEiBidXQgdGhlIGluZGV4IGlzIMAAEnJhbmdlIHN\
0YXJ0IGluZGV4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAEHJhbmdlIGVuZCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAADxyZWRhY3RlZD4AYXR0ZW1\
wdCB0byBkaXZpZGUgYnkgemVyb2F0dGVtcHQgdG8gY2FsY3VsYXRlIHRoZSByZW1haW5kZXIgd2l0aCBhIGRpdmlzb3Igb2YgemVybwD6BAAACg=="),t2(U0,1384,"ZGVzdCBpcyBvdXQgb2YgYm91bmRz"),t2(
U0,1924,"AQAAAAIAAAAD"),t2(U0,1952,"AQ=="),t2(U0,1964,"iQAAAAAAAACLAACAAAAAAICAAIABAAAAiwAAAAEAAAAAgAAAAQAAAIiAAIABAAAAggAAgAAAAAALAAAAAAAAAAoAAAABAAAAgoAAAAAAA\
AADgAAAAQAAAIuAAAABAAAACwAAgAEAAACKAACAAQAAAIEAAIAAAAAAgQAAgAAAAAAIAACAAAAAAIMAAAAAAAAAA4AAgAEAAACIgACAAAAAAIgAAIABAAAAAIAAAAAAAACCgACAmC+KQpFEN3HP+8C1pdu16VvCV\
jnxEfFZpII/ktVeHKuYqgfYAVuDEr6FMSTDfQxVdF2+cv6x3oCnBtybdPGbwcFpm+SGR77vxp3BD8yhDCRvLOktqoR0StypsFzaiPl2UlE+mG3GMajIJwOwx39Zv/ML4MZHkafVUWPKBmcpKRSFCrcnOCEbLvxtL\
E0TDThTVHMKZbsKanYuycKBhSxykqHov6JLZhqocItLwqNRbMcZ6JLRJAaZ1oU1DvRwoGoQFsGkGQhsNx5Md0gntbywNLMMHDlKqthOT8qcW/NvLmjugo90b2OleBR4yIQIAseM+v++kOtsUKT3o/m+8nhxxgIAA\
AAAAAAAIq4o15gvikLNZe8jkUQ3cS87TezP+8C1vNuJgaXbtek4tUjzW8JWORnQBbbxEfFZm08Zr6SCP5IYgW3a1V4cq0ICA6OYqgfYvm9wRQFbgxKMsuROvoUxJOK0/9XDfQxVb4l78nRdvnKxlhY7/rHegDUSx\
yWnBtyblCZpz3Txm8HSSvGewWmb5OMlTziGR77vtdWMi8adwQ9lnKx3zKEMJHUCK1lvLOktg+SmbqqEdErU+0G93KmwXLVTEYPaiPl2q99m7lJRPpgQMrQtbcYxqD8h+5jIJwOw5A7vvsd/Wb/Cj6g98wvgxiWnC\
pNHkafVb4ID4FFjygZwbg4KZykpFPwv0kaFCrcnJskmXDghGy7tKsRa/G0sTd+zlZ0TDThT3mOvi1RzCmWosnc8uwpqduau7UcuycKBOzWCFIUscpJkA/FMoei/ogEwQrxLZhqokZf40HCLS8IwvlQGo1FsxxhS7\
9YZ6JLREKllVSQGmdYqIHFXhTUO9LjRuzJwoGoQyNDSuBbBpBlTq0FRCGw3Hpnrjt9Md0gnqEib4bW8sDRjWsnFswwcOcuKQeNKqthOc+Njd0/KnFujuLLW828uaPyy713ugo90YC8XQ29jpXhyq/ChFHjIhOw5Z\
BoIAseMKB5jI/r/vpDpvYLe62xQpBV5xrL3o/m+K1Ny4/J4ccacYSbqzj4nygfCwCHHuIbRHuvgzdZ92up40W7uf0999bpvF3KqZ/AGppjIosV9YwquDfm+BJg/ERtHHBM1C3EbhH0EI/V32yiTJMdAe6vKMry+y\
RUKvp48TA0QnMRnHUO2Qj7LvtTFTCp+ZfycKX9Z7PrWOqtvy18XWEdKjBlEbAYLDQkSBwMVCRMIBAYLDw0MBwMVCR4NBAYLDhMTBgQQCiIKBAAAAAABAAAAAQAAAAEAAAABAAAAbWlkID4gbGVuCgEQARQBFAIUB\
CgCKAQoCDwDPAY8DAABIAADQAELIAEMQAABGAIMIAIMGAkHDA4DFgYhCQcOEQMWCCEICA4WBBEJI4GBAAAAAAAAsBYAABAAAAACAAAAAwAAAAQAAAAFAAAABgAAAAcAAAAAAAAA2J4FwV2du8sH1Xw2KimaYhfdc\
DBaAVmROVkO99jsLxUxC8D/ZyYzZxEVWGiHSrSOp4/5ZA0uDNukT/q+HUi1R6JNVBnINz2M1tTciWaZ4XOCnP8yrrf6Hc+fL1gU1Z1nqE3Ue2krbQ9CicQEc2/jd8g2HWqohZ0/oZLWka3mEhEs9yv8lCExIsJkT\
MijX1WfUbFTb2u4kyO96kBZGXc4luP/jqjiPiiWkjmGUyUeXr6quIUs/JkBK6IsxYHcLbcOCMm882fmCWo7p8qEha5nuyv4lP5y82488TYdXzr1T6XRguatf1IOUR9sPiuMaAWba71B+6vZgx95IX4TGc3gW2fmC\
WqFrme7cvNuPDr1T6V/Ug5RjGgFm6vZgx8ZzeBb2J4FwQfVfDYX3XAwOVkO9zELwP8RFVhop4/5ZKRP+r4AAAAAIEQAABAAAAAIAAAACQAAAAoAAAALAAAADAAAAA0AAAAAAAAAMEQAABAAAAAOAAAADwAAABAAA\
AARAAAAEgAAAAEAAACAgAAAgIAAAICAAACAgAAAgoIAAIKCAACCggAAgoIAAIODAACDgwAAg4MAAIODAAACAAAAAgAAAAIAAAAC")}function U(h0,n0,s){if(h0=h0>>>0,s=s>>>0,h0+s>U0.length)throw"\
trap: invalid memory.fill";U0.fill(n0,h0,h0+s)}function j(h0,n0,s){U0.copyWithin(h0,n0,n0+s)}function o(){throw new Error("abort")}function U2(h0){var n0=new ArrayBuffer(
458752),s=new Int8Array(n0),w0=new Int16Array(n0),i=new Int32Array(n0),C=new Uint8Array(n0),t0=new Uint16Array(n0),g0=new Uint32Array(n0),l2=new Float32Array(n0),
l4=new Float64Array(n0),Y=Math.imul,h4=Math.fround,w4=Math.abs,h2=Math.clz32,v4=Math.min,g4=Math.max,s4=Math.floor,I4=Math.ceil,C4=Math.trunc,B4=Math.sqrt,c=407040,
y2=0;function K2(e,f){e=e|0,f=f|0;var r=0,b=0,k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,g=0,I=0,B=0,m=0,M=0,d=0,y=0,E=0,Z=0,G=0,Q=0,R=0,p=0,D=0,H=0,F=0,V=0,x=0,W=0,
O=0;r=c-30096|0,c=r;i:{e:{f:{r:{k:{o:{a:{t:{w:{I:{g:{y:{s:{C:{E:{Z:{B:{p:{G:{m:{A:{n:{b:{l:{M:{O:{R:{U:{Q:{u:{if(e>>>0<4097){if(f>>>0<131073){A=2;Y:{D:{H:{K:{h:{
d:switch(b=C[3680],b|0){case 0:case 1:break d;case 2:case 3:break h;case 4:break u;default:break s}if(A=r+32|0,E2(A,b,e),!i[(r>>2)+8])break Q;if(g=i[(r>>2)+13],
!g)break Y;for(k=i[(r>>2)+9],n=i[(r>>2)+10],l=i[(r>>2)+11],b=i[(r>>2)+12],a=i[(r>>2)+14],U(r+288|0,0,17136),i[(r>>2)+4356]=k,i[(r>>2)+4357]=n,i[(r>>2)+4358]=l,i[(r>>
2)+4359]=b,i[(r>>2)+4360]=g,i[(r>>2)+4361]=a,i[(r>>2)+4362]=l,i[(r>>2)+4363]=16,k=(l<<1)+3|0,i[(r>>2)+4364]=k,U(A,0,256),i[(r>>2)+5883]=0,i[(r>>2)+5884]=0,i[(r>>
2)+5881]=0,i[(r>>2)+5882]=0,i[(r>>2)+5880]=1,j(r+24032|0,4032,64),I=(b>>>0)/(g>>>0)|0,h=Y(l,I+k|0),B=Y(k,l),y=Y(l,I),n=I&63,d=-1<<I^-1,v=(g|0)==1?4:(b>>>3|0)+((b&
7)!=0)|0,w=f-v|0,E=l+4|0,M=e-E|0,G=l+69572|0,Q=v+73664|0,A=0;;){if(f>>>0<v>>>0)break g;if(u=0,k=0,b=0,v)for(;b=b<<8|k>>>24,k=C[u+73664|0]|k<<8,u=u+1|0,(v|0)!=(u|
0););if(u=l+Y(A,h)|0,u>>>0>w>>>0)break D;if(a=w-u|0,a>>>0<h>>>0)break i;if(h>>>0<B>>>0)break g;if(e>>>0<E>>>0)break H;if(l>>>0>M>>>0)break K;if(i[(r>>2)+5880]=G,
i[(r>>2)+5881]=l,a=b,Z=k,m=Y(A,I)&63,k=m&31,(m&63)>>>0>=32?(b=0,m=a>>>k|0):(b=a>>>k|0,m=((1<<k)-1&a)<<32-k|Z>>>k),k=b,Z=m,a=n&31,(n&63)>>>0>=32?(b=0,k=k>>>a|0):
(b=k>>>a|0,k=((1<<a)-1&k)<<32-a|Z>>>a),i[(r>>2)+5882]=k,i[(r>>2)+5883]=b,i[(r>>2)+5884]=A,b=u+Q|0,i[(r>>2)+4456]=b,i[(r>>2)+4457]=B,i[(r>>2)+4458]=b+B,i[(r>>2)+
4459]=y,i[(r>>2)+4460]=m&d,i[(r>>2)+4461]=0,w2(r+32|0,3544,r+23520|0,r+17824|0,r+24032|0),A=A+1|0,(g|0)==(A|0))break}break E}for(Z2(r+32|0,b,e,f),M=i[(r>>2)+8],
A=i[(r>>2)+9],n=i[(r>>2)+10],a=i[(r>>2)+11],v=i[(r>>2)+12],i[(r>>2)+7435]=0,i[(r>>2)+7436]=0,i[(r>>2)+7433]=0,i[(r>>2)+7434]=0,i[(r>>2)+7432]=1,i[(r>>2)+4388]=1,
i[(r>>2)+4389]=0,i[(r>>2)+4390]=1,i[(r>>2)+4391]=0,i[(r>>2)+4392]=0,i[(r>>2)+4393]=0,U(r+23520|0,0,64),U(r+17824|0,0,312),G=r+5816|0,Q=r- -64|0,Z=r+17880|0,l=n,
u=A;;){h:{if(l>>>0>3){for(e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+u|0]|k<<8,e=e+1|0,(e|0)!=4;);break h}c=c-16|0,l>>>0<4&&o(),o()}I=k;h:{if(l>>>0>=4){if(e=l-4|0,e>>>0<=3)
break t;for(f=u+4|0,e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+f|0]|k<<8,e=e+1|0,(e|0)!=4;);break h}c=c-16|0;d:{if(e=l>>>0>=4,e){if(e)break d;o()}o()}o()}g=k;h:{if(n>>>0>7){
if(e=n-8|0,e>>>0<=15)break a;e=A+8|0;break h}c=c-16|0;d:{if(e=n>>>0>=8,e){if(e)break d;o()}o()}o()}f=e;h:{if(n>>>0>3){for(e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+A|0]|k<<
8,e=e+1|0,(e|0)!=4;);break h}break o}t=k;h:{if(n>>>0>=4){if(e=n-4|0,e>>>0<=3)break t;for(h=A+4|0,e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+h|0]|k<<8,e=e+1|0,(e|0)!=4;);break h}
break k}if(b=(k<<1)+14&8,B=b^40,B>>>0>v>>>0){c=c-16|0;h:{if(e=v>>>0>=B>>>0,e){if(e)break h;o()}o()}o()}u2(r+32|0,k);h:{d:{L:{F:{V:{x:{j:{if(e=v-B|0,m=Y(i[(r>>2)+
8],i[(r>>2)+10]),e>>>0>=m>>>0){if(e=e-m|0,e>>>0<=3)break r;if(y=Y(Y((t>>>0)%5|0,5)+5|0,32-b|0),e=e-4|0,y>>>0>e>>>0)break j;W:{if(v>>>0>3){for(e=0,k=0,b=0;b=b<<8|
k>>>24,k=C[e+a|0]|k<<8,e=e+1|0,(e|0)!=4;);break W}c=c-16|0,v>>>0<4&&o(),o()}if(i[(r>>2)+7432]=f,i[(r>>2)+7433]=16,n>>>0<=23)break x;if(w=32-((g<<1)+14&8)|0,e=n-
24|0,w>>>0>e>>>0)break e;h=k,j(r+23520|0,4032,64),M=M-1|0;W:{if(!M){f=A,e=a;break W}c:{if(n>>>0>3){for(e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+A|0]|k<<8,e=e+1|0,(e|0)!=
4;);break c}break o}f=k,d=r+32|0,l=d;c:{if(t=n,n>>>0>=4){if(e=n-4|0,e>>>0<=3)break t;for(n=A+4|0,e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+n|0]|k<<8,e=e+1|0,(e|0)!=4;);break c}
c=c-16|0;v:{if(e=t>>>0>=4,e){if(e)break v;o()}o()}o()}if(u2(l,k),e=(Y(Y((f>>>0)%5|0,5)+6|0,32-((k<<1)+14&8)|0)+Y(i[(r>>2)+8],i[(r>>2)+10])|0)+12|0,e>>>0>v>>>0)break V;
f=e+a|0;c:{if(l=v-e|0,e=l,e>>>0>3){for(u=0,k=0,b=0;b=b<<8|k>>>24,k=C[f+u|0]|k<<8,u=u+1|0,(u|0)!=4;);break c}break t}c:{if(n=l,n>>>0>=4){if(e=e-4|0,e>>>0<=3)break t;
for(u=f+4|0,e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+u|0]|k<<8,e=e+1|0,(e|0)!=4;);break c}break r}if(E=(k<<1)+14&8^56,E>>>0>n>>>0)break F;c:{if(n>>>0>3){for(e=0,k=0,b=0;b=
b<<8|k>>>24,k=C[e+f|0]|k<<8,e=e+1|0,(e|0)!=4;);break c}break o}c:{if(n>>>0>=4){if(e=n-4|0,e>>>0<=3)break t;for(u=f+4|0,e=0,k=0,b=0;b=b<<8|k>>>24,k=C[e+u|0]|k<<8,
e=e+1|0,(e|0)!=4;);break c}break k}if(b=(k<<1)+14&8^56,b>>>0>n>>>0)break L;c:{if(t>>>0>7){if(e=t-8|0,e>>>0<=15)break a;u=A+8|0;break c}c=c-16|0;v:{if(e=t>>>0>=8,
e){if(e)break v;o()}o()}o()}if(e=v-8|0,e>>>0<w>>>0)break e;e=r+17824|0,i[e>>2]=g>>>0>8?12:1,i[(e>>2)+1]=32-((g<<1)+14&8),i[(e>>2)+2]=0,i[(e>>2)+3]=0;c:{v:{if(k=
i[(e>>2)+2],k>>>0<257){if(t=256-k|0,t>>>0<16)break v;j((e+k|0)+56|0,u,16),i[(e>>2)+2]=k+16;break c}break f}c=c-16|0,t>>>0<16&&o(),o()}c:{v:{if(k=i[(e>>2)+2],k>>>
0<257){if(u=256-k|0,u>>>0<4)break v;u=(e+k|0)+56|0,t=C[a|0]|C[a+1|0]<<8|(C[a+2|0]<<16|C[a+3|0]<<24),s[u|0]=t,s[u+1|0]=t>>>8,s[u+2|0]=t>>>16,s[u+3|0]=t>>>24,i[(e>>
2)+2]=k+4;break c}break f}c=c-16|0,u>>>0<4&&o(),o()}c:{v:{if(k=i[(e>>2)+2],k>>>0<257){if(u=256-k|0,u>>>0<2)break v;u=(e+k|0)+56|0,t=C[3180]|C[3181]<<8,s[u|0]=t,
s[u+1|0]=t>>>8,i[(e>>2)+2]=k+2;break c}break f}c=c-16|0,u>>>0<2&&o(),o()}u=a+8|0;c:{v:{if(k=i[(e>>2)+2],k>>>0<257){if(t=256-k|0,t>>>0<w>>>0)break v;w&&j((e+k|0)+
56|0,u,w),i[(e>>2)+2]=k+w;break c}break f}c=c-16|0,t>>>0<w>>>0&&o(),o()}c:{v:{if(k=i[(e>>2)+2],k>>>0<257){if(u=256-k|0,u>>>0<b>>>0)break v;b&&j((e+k|0)+56|0,f,b),
i[(e>>2)+2]=b+k;break c}break f}c=c-16|0,b>>>0>u>>>0&&o(),o()}if(e=i[(r>>2)+4456],U(Q,0,5664),L0(d,e),k=r+24032|0,j(k,d,5696),i[(r>>2)+6009]=1,e=i[(r>>2)+4458],
e>>>0>=257)break d;v=n-E|0,j0(k,Z,e),u=r+23520|0,e=c-512|0,c=e,U(e,0,512),b=w+7>>>2&65534,b>>>0>=33&&(c=c-16|0,b>>>0>32&&o(),o()),a0(k,e,b),q0(e,b,0,u,w),c=e+512|
0,u=f,e=E+u|0}b=A+24|0,k=a+B|0,i[(r>>2)+4388]=k,i[(r>>2)+4389]=m,i[(r>>2)+4390]=(k+m|0)+4,i[(r>>2)+4391]=y,i[(r>>2)+4392]=h,A=0,i[(r>>2)+4393]=0,u2(G,g),k=r+32|
0,U(k,0,5776),i[(r>>2)+1452]=I,i[(r>>2)+1453]=g,w2(k,3184,r+29728|0,r+17552|0,r+23520|0),t=0;break h}o()}c=c-16|0,e>>>0<y>>>0&&o(),o()}c=c-16|0;x:{if(e=n>>>0>=24,
e){if(e)break x;o()}o()}o()}c=c-16|0;V:{if(e=e>>>0<=v>>>0,e){if(e)break V;o()}o()}o()}c=c-16|0;F:{if(e=n>>>0>=E>>>0,e){if(e)break F;o()}o()}o()}c=c-16|0,b>>>0>n>>>
0&&o(),o()}c=c-16|0,e>>>0>256&&o(),o()}for(;t=C[b+A|0]^C[(r+23520|0)+A|0]|t,A=A+1|0,(w|0)!=(A|0););if(!(!(t&255)&&(a=e,A=f,M)))break}A=!(t&255);break s}c=c-16|0,
l>>>0>M>>>0&&o(),o()}c=c-16|0;H:{if(e=e>>>0>=E>>>0,e){if(e)break H;o()}o()}o()}c=c-16|0;D:{if(e=u>>>0<=w>>>0,e){if(e)break D;o()}o()}o()}o()}c=c-16|0,f>>>0>131072&&
o(),o()}c=c-16|0,e>>>0>4096&&o(),o()}a=C[3681];u:{if(a>>>0>=3){s[r+24074|0]=2;break u}if(b=C[3682],b>>>0>=3){s[r+24074|0]=2;break u}if(A=C[3685],k=C[3684],l=(A+
(k>>>2|0)|0)-4|0,!(!(l>>>0>5|k&7)&A>>>0<2)){s[r+24074|0]=2;break u}A=C[3683],n=(l<<2)+3156|0,u=C[n|0],g=C[n+1|0],I=C[n+2|0],n=C[n+3|0],s[r+72|0]=a,s[r+73|0]=b,s[r+
74|0]=(A|0)!=0,i[(r>>2)+8]=k,i[(r>>2)+9]=16,h=k<<1|3,i[(r>>2)+10]=h,i[(r>>2)+11]=u,i[(r>>2)+12]=g,i[(r>>2)+13]=I,i[(r>>2)+14]=n,i[(r>>2)+15]=0,i[(r>>2)+16]=0,i[(r>>
2)+17]=0;Y:switch(a|0){case 0:if(!(!A&(b|0)!=2)){s[r+24074|0]=2;break u}i[(r>>2)+6008]=k,i[(r>>2)+6009]=16,i[(r>>2)+6010]=h,i[(r>>2)+6011]=u,i[(r>>2)+6012]=g,i[(r>>
2)+6013]=I,i[(r>>2)+6014]=n,i[(r>>2)+6015]=0,i[(r>>2)+6016]=0,s[r+24065|0]=0,s[r+24066|0]=0,s[r+24067|0]=0,s[r+24068|0]=0,s[r+24069|0]=0,s[r+24070|0]=0,s[r+24071|
0]=0,s[r+24072|0]=0,s[r+24073|0]=b,s[r+24074|0]=0;break u;case 1:j(r+24032|0,r+32|0,44);break u;default:break Y}if(!(!(b|A)|(b|0)==1)){s[r+24074|0]=2;break u}G2(
r+24032|0,r+32|0,Y(l,6)+3048|0)}if(C[r+24074|0]==2)break Q;I=i[(r>>2)+6008],b=i[(r>>2)+6009],G=i[(r>>2)+6010],E=i[(r>>2)+6011],H=i[(r>>2)+6012],R=i[(r>>2)+6013],
D=i[(r>>2)+6014],k=i[(r>>2)+6016],i[(r>>2)+4]=i[(r>>2)+6015],i[(r>>2)+5]=k,i[(r>>2)+6]=i[(r>>2)+6017],Q=C[r+24072|0],w0[r+12>>1]=C[r+24073|0]|C[r+24074|0]<<8,s[r+
14|0]=C[r+24075|0],i[(r>>2)+4356]=I,i[(r>>2)+4357]=b,i[(r>>2)+4358]=G,i[(r>>2)+4359]=E,i[(r>>2)+4360]=H,i[(r>>2)+4361]=R,i[(r>>2)+4362]=D,b=i[(r>>2)+5],i[(r>>2)+
4363]=i[(r>>2)+4],i[(r>>2)+4364]=b,i[(r>>2)+4365]=i[(r>>2)+6],s[r+17464|0]=Q,b=t0[r+12>>1],s[r+17465|0]=b,s[r+17466|0]=b>>>8,s[r+17467|0]=C[r+14|0],A=0,i[(r>>2)+
4367]=0,U(r+32|0,0,17392),U(r+17488|0,0,64),n=i[(r>>2)+4356],n>>>0>f>>>0&&(c=c-16|0,f>>>0<n>>>0&&o(),o()),v=i[(r>>2)+4359],l=v,u=i[(r>>2)+4360],w=i[(r>>2)+4361],
h=i[(r>>2)+4362],M=C[r+17465|0],m=i[(r>>2)+4363],k=m+7>>>3|0,B=C[r+17464|0],b=(B|0)==2,g=b?k:0;u:{if(!b)break u;for(;;){if((A|0)==(g|0))break u;if((A|0)!=65536){
if(b=A+1|0,a=0,k>>>0>A>>>0&&(a=m+(b-k<<3)|0,a=-1<<(a>>>0>=8?8:a)^-1),y=C[A+4032|0],A=b,a&y)break p;continue}break}c=c-16|0,o()}A=Y(h,w)+7|0,l=Y(u-1|0,l),u=l+7|0,
U(r+29728|0,0,128);u:{if(M){a=4032,k=65536;break u}if(U(r+24064|0,0,5664),k=r+24032|0,a=(n|0)==16,L0(k,a?1:3),b=r+17824|0,j(b,k,5696),i[(r>>2)+4457]=1,j0(b,73664,
n),e>>>0<n>>>0)break I;if(j0(b,69568,n),j0(b,4032,a?32:64),k=r+23520|0,U(k,0,512),a=(g+(A>>>3|0)+(u>>>3)+(v+7>>>3)|0)+7>>>2&1073741822,a>>>0>=33)break U;Q2(b,k,
a),a=r+29728|0,q0(k,32,0,a,128),k=128}if(b=u+(A+(g<<3)&-8)&-8,u=p2(a,k,b-l|0,l),l=y2,b=p2(a,k,((b+v|0)+7&-8)-v|0,v),A=r+17824|0,U(A,0,256),k>>>0<g>>>0)break R;if(h>>>
0>=65)break O;if(v2(a+g|0,k-g|0,w,(B|0)!=0,A,h),h)for(k=(h<<2)+A|0,a=w&31;i[A>>2]=i[A>>2]+(t<<a),t=t+1|0,A=A+4|0,(k|0)!=(A|0););if(j(r+17552|0,r+17824|0,256),i[(r>>
2)+4452]=u,i[(r>>2)+4453]=l,i[(r>>2)+4454]=b,i[(r>>2)+4455]=0,e>>>0<n>>>0)break I;if(i[(r>>2)+6008]=69568,i[(r>>2)+6009]=n,i[(r>>2)+6010]=u,i[(r>>2)+6011]=l,i[(r>>
2)+6012]=0,A=r+24032|0,R2(r+32|0,A,1),k=n+((B|0)==2?4:0)|0,k>>>0>f>>>0)break M;if(h=i[(r>>2)+4356],m=i[(r>>2)+4362],n=i[(r>>2)+4361],U(A,0,2048),U(r+29728|0,0,256),
U(r+23520|0,0,256),w=h>>>2|0,h>>>0>=68)break l;for(A=r+30048|0,y=r+30064|0,g=r+17840|0,M=f-k|0,F=k+73664|0,B=Y(n+1|0,h),i[(r>>2)+4367]=1,k=b,i[(r>>2)+4368]=k,t=
0;b=(r+29984|0)+(t<<3)|0,i[b>>2]=F,i[(b>>2)+1]=M,t=t+1|0,(t|0)!=4;);for(V=Y(n,h),x=h&124,v=m-1|0,n=0;;){if((n|0)==64)break Q;for(W=v>>>0>=3?3:v,b=(r+17552|0)+(n<<
2)|0,a=i[(b>>2)+3],i[(r>>2)+7506]=i[(b>>2)+2],i[(r>>2)+7507]=a,a=i[(b>>2)+1],i[(r>>2)+7504]=i[b>>2],i[(r>>2)+7505]=a,a=r+29984|0,t=(n^-1)+m|0,Z=(t>>>0>=3?3:t)+1|
0,O=a+(Z<<3)|0,t=0;;){if(d=Y(n+t|0,B),d>>>0>M>>>0)break b;if(p=M-d|0,p>>>0<B>>>0)break n;if(p=r+29728|0,d=d+F|0,X0(p,w,t,d,B),h>>>0>B>>>0)break A;if(t=t+1|0,i[a>>
2]=h+d,i[(a>>2)+1]=V,a=a+8|0,(O|0)==(a|0))break}for(i[(r>>2)+7520]=3,i[(r>>2)+7508]=k,i[(r>>2)+7509]=k,i[(r>>2)+7510]=k,i[(r>>2)+7511]=k,i[A>>2]=0,i[(A>>2)+1]=0,
i[(A>>2)+2]=0,i[(A>>2)+3]=0,a=i[(b>>2)+1],i[y>>2]=i[b>>2],i[(y>>2)+1]=a,a=i[(b>>2)+3],i[(y>>2)+2]=i[(b>>2)+2],i[(y>>2)+3]=a,C[r+17466|0]==1&&(b=r+17824|0,U(b,0,
256),c2(r+32|0,x>>>0>g0[(r>>2)+4356],Z,r+30032|0,b,w),k2(p,w,b,16)),b=r+32|0,i[(b>>2)+65]=Z,a=b+256|0,t=r+30032|0,e2(!C[b+17433|0],b+17344|0,a,t),M0(a,t+32|0,2),
e0(a,r+29728|0,w),t=a,a=r+23520|0,a0(t,a,w),Y2(b,1,r+30016|0,r+29984|0,Z,a,w),t=0;;){if(b=Y(n+t|0,h),b>>>0>=2049)break m;if(a=2048-b|0,a>>>0<h>>>0)break i;if(q0(
r+23520|0,w,t,b+(r+24032|0)|0,h),b=(t|0)!=(W|0),t=t+1|0,!b)break}if(v=v-4|0,n=n+4|0,!(m>>>0>n>>>0))break}if(t=0,i[(r>>2)+4367]=0,i[(r>>2)+4468]=4,i[(r>>2)+4456]=
k,i[(r>>2)+4457]=k,i[(r>>2)+4458]=k,i[(r>>2)+4459]=k,b=g,i[b>>2]=0,i[(b>>2)+1]=0,i[(b>>2)+2]=0,i[(b>>2)+3]=0,i[(b>>2)+4]=0,i[(b>>2)+5]=0,i[(b>>2)+6]=0,i[(b>>2)+
7]=0,b=Y(h,m),b>>>0<2049)break G;c=c-16|0,b>>>0>2048&&o(),o()}o()}c=c-16|0,a>>>0>32&&o(),o()}c=c-16|0;R:{if(e=k>>>0>=g>>>0,e){if(e)break R;o()}o()}o()}c=c-16|0,
h>>>0>64&&o(),o()}c=c-16|0;M:{if(e=f>>>0>=k>>>0,e){if(e)break M;o()}o()}o()}c=c-16|0,w>>>0>16&&o(),o()}c=c-16|0;b:{if(e=M>>>0>=d>>>0,e){if(e)break b;o()}o()}o()}
c=c-16|0,B>>>0>p>>>0&&o(),o()}c=c-16|0;A:{if(e=h>>>0<=B>>>0,e){if(e)break A;o()}o()}o()}c=c-16|0;m:{if(e=b>>>0<=2048,e){if(e)break m;o()}o()}o()}for(A=b,b=r+23520|
0,D2(r+32|0,1,r+17824|0,r+24032|0,A,b,w),q0(b,w,0,r+17488|0,64),i[(r>>2)+4459]=0,i[(r>>2)+4460]=0,i[(r>>2)+4457]=0,i[(r>>2)+4458]=0,i[(r>>2)+4456]=1,A=E&63,y=-1<<
E^-1,w=(Q|0)==2?4:0,d=(w+I|0)+Y(Y(D,R+1|0),I)|0,g=w+Y(E+G|0,I)|0,B=Y(I,G),G=g-B|0,M=G-w|0;;){G:{if((t|0)!=(H|0)){if(h=d+Y(t,g)|0,h>>>0<=f>>>0)break G;c=c-16|0;m:{
if(e=f>>>0>=h>>>0,e){if(e)break m;o()}o()}o()}if(e>>>0<I>>>0)break B;if(e=e-I|0,I>>>0>e>>>0)break w;if(!I)break C;for(e=I>>>0>=64?64:I,f=I+69568|0,A=0,t=0;t=C[f+
A|0]^C[(r+17488|0)+A|0]|t,A=A+1|0,(e|0)!=(A|0););if(A=0,!(t&255))break C;break s}if(b=f-h|0,b>>>0<g>>>0)break Z;if(g>>>0<B>>>0|w>>>0>G>>>0)break g;if(e>>>0<I>>>
0)break w;if(a=u,b=Y(t-1|0,E),n=b&31,(b&63)>>>0>=32?(b=0,m=l>>>n|0):(b=l>>>n|0,m=((1<<n)-1&l)<<32-n|a>>>n),n=b,v=m,a=A&31,(A&63)>>>0>=32?(b=0,a=n>>>a|0):(b=n>>>
a|0,a=((1<<a)-1&n)<<32-a|v>>>a),n=t?a:u,Z=t?b:l,R=h+73664|0,h=R+B|0,a=0,(Q|0)==2)for(D=h+M|0,v=0,b=0;b=b<<8|a>>>24,a=C[v+D|0]|a<<8,v=v+1|0,(v|0)!=4;);if(i[(r>>2)+
4456]=69568,i[(r>>2)+4457]=I,i[(r>>2)+4458]=n,i[(r>>2)+4459]=Z,i[(r>>2)+4460]=t,i[(r>>2)+6008]=R,i[(r>>2)+6009]=B,i[(r>>2)+6010]=h,i[(r>>2)+6011]=M,i[(r>>2)+6012]=
t?m&y:k,i[(r>>2)+6013]=a,t=t+1|0,!w2(r+32|0,3580,r+17824|0,r+24032|0,r+17488|0))break}}A=2;break s}c=c-16|0;B:{if(e=e>>>0>=I>>>0,e){if(e)break B;o()}o()}o()}c=c-
16|0,b>>>0<g>>>0&&o(),o()}if(e>>>0<=3)break r;if(e=e-4|0,e>>>0<l>>>0)break y;if(!l)break C;for(e=l>>>0>=64?64:l,A=0;t=C[A+69572|0]^C[(r+24032|0)+A|0]|t,f=A+1|0,
A=f,(e|0)!=(A|0););if(A=0,t&255)break s}A=1}return c=r+30096|0,A&1}c=c-16|0,e>>>0<l>>>0&&o(),o()}o()}c=c-16|0,e>>>0<n>>>0&&o(),o()}c=c-16|0,e>>>0<I>>>0&&o(),o()}
c=c-16|0,e>>>0<4&&o(),o()}c=c-16|0,e>>>0<16&&o(),o()}c=c-16|0,n>>>0<4&&o(),o()}c=c-16|0;k:{if(e=n>>>0>=4,e){if(e)break k;o()}o()}o()}c=c-16|0;r:{if(e=e>>>0>=4,e){
if(e)break r;o()}o()}o()}c=c-16|0;f:{if(e=k>>>0<=256,e){if(e)break f;o()}o()}o()}c=c-16|0,e>>>0<w>>>0&&o(),o()}c=c-16|0,a>>>0<h>>>0&&o(),o()}function E2(e,f,r){
var b=0,k=0,a=0,A=0,n=0,t=0,u=0;i:{if(r>>>0<4)break i;for(r=0;b=b<<8|k>>>24,k=C[r+69568|0]|k<<8,r=r+1|0,(r|0)!=4;);if(b=k-1|0,a=f&255,A=a?8:3,f=(b>>>0)/(A>>>0)|
0,f>>>0>6)break i;r=Y(f,3),n=C[r+3135|0],t=C[r+3136|0],r=C[r+3137|0],u=1,f=(b-Y(f,A)<<1)+(a?3119:3113)|0,b=C[f|0],f=C[f+1|0],i[(e>>2)+1]=k,i[(e>>2)+2]=t,i[(e>>2)+
3]=r,i[(e>>2)+4]=b,i[(e>>2)+5]=f,s[e+24|0]=n}i[e>>2]=u}function w2(e,f,r,b,k){var a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,g=0,I=0,B=0,m=0,M=0,d=0,y=0,E=0,Z=0,G=0,Q=0,
R=0,p=0;a=c-11088|0,c=a,t=i[(f>>2)+3],J0[t|0](a+4|0,e),U(a+16|0,0,1088),g=i[(a>>2)+1],E=i[(a>>2)+3],U(a+1104|0,0,8704),n=i[(f>>2)+5],J0[i[(f>>2)+4]](e,r,1),r=g>>>
0>64,r&&(c=c-16|0,r&&o(),o());i:{e:{f:{r:{if(h=i[(b>>2)+4],m=J0[n|0](e,h,k,g,i[(b>>2)+5],a+16|0)|0,m){if(w=i[(b>>2)+1],w>>>0>=8705&&(c=c-16|0,w>>>0>8704&&o(),o()),
w&&j(a+1104|0,i[b>>2],w),Z=i[(f>>2)+6],J0[t|0](a+9864|0,e),n=i[(a>>2)+2466],J0[t|0](a+9876|0,e),v=i[(a>>2)+2470],t=i[(a>>2)+2471],r=0,U(a+9888|0,0,544),i[(a>>2)+
2609]=t,U(a+10560|0,0,514),t)for(;;){if((r|0)==272||(A=v-i[(a+16|0)+(r<<2)>>2]|0,A>>>0>=257))break i;if(A=(a+10560|0)+(A<<1)|0,w0[A>>1]=t0[A>>1]+1,r=r+1|0,(t|0)==
(r|0))break}if(v>>>0>=2)for(l=v>>>0<257,r=1;;){if(!l)break i;if(A=(a+10560|0)+(r<<1)|0,w0[A+2>>1]=t0[A+2>>1]+t0[A>>1],r=r+1|0,(v|0)==(r|0))break}if(i[(a>>2)+2608]=
t0[a+10562>>1],t)for(r=0;;){if((r|0)==272||(A=(i[(a+16|0)+(r<<2)>>2]^-1)+v|0,A>>>0>256)||(l=(a+10560|0)+(A<<1)|0,A=t0[l>>1],A>>>0>=272))break i;if(w0[(a+9888|0)+
(A<<1)>>1]=r,w0[l>>1]=A+1,r=r+1|0,(t|0)==(r|0))break}if(U(a+10560|0,0,256),I=n>>>2|0,n>>>0>=68)break f;for(A=n&-4,i[(a>>2)+2612]=h,i[(a>>2)+2613]=h,i[(a>>2)+2614]=
h,i[(a>>2)+2615]=h,M=a+10464|0,G=a+10480|0,i[(a>>2)+2616]=0,i[(a>>2)+2617]=0,i[(a>>2)+2618]=0,i[(a>>2)+2619]=0,i[(a>>2)+2620]=0,i[(a>>2)+2621]=0,i[(a>>2)+2622]=
0,i[(a>>2)+2623]=0,i[(a>>2)+2624]=-1,i[(a>>2)+2625]=-1,i[(a>>2)+2626]=-1,Q=i[(a>>2)+2608],t=i[(a>>2)+2609],r=-1;;){i[(a>>2)+2627]=r,l=0,n=256,B=0;k:{o:{a:{for(;;){
t:{d=(a+10496|0)+B|0,u=i[d>>2];w:{I:{if(u){if(u>>>0>=256)break I;break w}if(r=Y(A,i[(l<<2)+M>>2]),w>>>0<r>>>0)break t;if(u=w-r|0,u>>>0<A>>>0)break a;q0(a+10560|
0,I,l,(a+1104|0)+r|0,A),u=-1}for(r=l<<2,R=r+M|0,p=r+G|0,r=t;;){if(r>>>0<=Q>>>0){t=r;break w}if(t=r-1|0,r>>>0>=273||(r=t0[(a+9888|0)+(t<<1)>>1],r>>>0>=272))break i;
if(u=i[(a+16|0)+(r<<2)>>2],i[R>>2]=r,i[p>>2]=u,r=Y(r,A),w>>>0<r>>>0)break e;if(y=w-r|0,A>>>0>y>>>0)break o;if(X0(a+10560|0,I,l,(a+1104|0)+r|0,A),r=t,u=(u^-1)+v|
0,!(u>>>0>255))break}}if(l=l+1|0,i[d>>2]=u,i[(a>>2)+2609]=t,n=n>>>0>u>>>0?u:n,B=B+4|0,(B|0)!=16)continue;break k}break}break e}c=c-16|0,A>>>0>u>>>0&&o(),o()}c=c-
16|0,A>>>0>y>>>0&&o(),o()}if((n|0)!=256){r=a+10512|0,j(r,a+10448|0,48),J0[Z|0](e,r,n,a+10560|0,I),r=i[(a>>2)+2621],l=i[(a>>2)+2622],u=i[(a>>2)+2623],i[(a>>2)+2620]=
i[(a>>2)+2620]+n,i[(a>>2)+2621]=r+n,i[(a>>2)+2622]=n+l,i[(a>>2)+2623]=n+u,l=i[(a>>2)+2625],u=i[(a>>2)+2626],r=i[(a>>2)+2627]-n|0,i[(a>>2)+2624]=i[(a>>2)+2624]-n,
i[(a>>2)+2625]=l-n,i[(a>>2)+2626]=u-n;continue}break}if(r=i[(b>>2)+3],i[(a>>2)+2640]=i[(b>>2)+2],i[(a>>2)+2641]=r,r=a+9888|0,U(r,0,256),i[(a>>2)+2460]=h,i[(a>>2)+
2461]=h,i[(a>>2)+2462]=h,i[(a>>2)+2463]=h,i[(a>>2)+2456]=0,i[(a>>2)+2457]=1,b=i[(a>>2)+2461],i[(a>>2)+2452]=i[(a>>2)+2460],i[(a>>2)+2453]=b,b=i[(a>>2)+2463],i[(a>>
2)+2454]=i[(a>>2)+2462],i[(a>>2)+2455]=b,b=Y(g,E),b>>>0>=8705)break r;t=b,b=g>>>2|0,J0[i[(f>>2)+7]](e,a+9808|0,a+1104|0,t,r,b),Y2(e,i[(f>>2)+8],a+9840|0,a+10560|
0,1,r,b),q0(r,b,0,k,64)}return c=a+11088|0,m}c=c-16|0,b>>>0>8704&&o(),o()}c=c-16|0,I>>>0>16&&o(),o()}c=c-16|0;e:{if(e=r>>>0<=w>>>0,e){if(e)break e;o()}o()}o()}c=
c-16|0,o()}function Z2(e,f,r,b){var k=0,a=0;i:{e:{if((f&255)!=3){k=1,f=0;break e}f:{if(r>>>0>3){for(f=0;a=a<<8|k>>>24,k=C[f+69568|0]|k<<8,f=f+1|0,(f|0)!=4;);break f}
c=c-16|0,r>>>0<4&&o(),o()}if(r>>>0<=3)break i;f=4}i[e>>2]=k,i[(e>>2)+1]=f+69568,i[(e>>2)+2]=r-f,f=f>>>0>b>>>0?b:f,i[(e>>2)+3]=f+73664,i[(e>>2)+4]=b-f;return}c=c-
16|0;i:{if(e=r>>>0>=4,e){if(e)break i;o()}o()}o()}function u2(e,f){var r=0,b=0,k=0;r=32-((f<<1)+14&8)|0,i[e>>2]=r,f=f-1&3,b=1<<(1<<f),i[(e>>2)+1]=b,k=e,e=r<<3>>>
f|0,i[(k>>2)+2]=(((h2(Y(e,b-1|0))^31)>>>f|0)+e|0)+1}function L0(e,f){var r=0,b=0,k=0,a=0;i[(e>>2)+6]=0,i[(e>>2)+7]=0,i[e>>2]=f,i[(e>>2)+1]=4,i[(e>>2)+2]=0,i[(e>>
2)+3]=0,i[(e>>2)+4]=0,i[(e>>2)+5]=0;i:{if(f>>>0>6)break i;e:{f:{r:{k:{o:{if((f|0)==1)break o;switch(k=3416,f-2|0){case 2:break o;case 0:break k;case 3:break r;case 4:
break f;default:break e}}for(b=(f|0)==4?3512:3480,k=e+32|0,e=0;f=k+(e<<4)|0,r=i[b+(e<<2)>>2],i[f>>2]=r,i[(f>>2)+1]=r,i[(f>>2)+2]=r,i[(f>>2)+3]=r,e=e+1|0,(e|0)!=
8;);break i}k=3224;break e}k=3288;break e}k=3352}for(a=e+32|0,f=0;r=(f<<3)+k|0,e=i[r>>2],b=a+(f<<5)|0,r=i[(r>>2)+1],i[b>>2]=r,i[(b>>2)+1]=r,i[(b>>2)+2]=r,i[(b>>
2)+3]=r,i[(b>>2)+4]=e,i[(b>>2)+5]=e,i[(b>>2)+6]=e,i[(b>>2)+7]=e,e=f+1|0,f=e,(e|0)!=8;);}}function j0(e,f,r){var b=0,k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,g=0,
I=0,B=0,m=0,M=0,d=0;if(a=c-16|0,c=a,r)for(B=e+1088|0;;){n=i[(e>>2)+4],b=n&3,A=b?4-b|0:192,u=r>>>0>A>>>0?A:r,w=u&252,A=w+f|0;i:{if(b){if(b=f,!w)break i;for(;k=C[b|
0]|C[b+1|0]<<8|(C[b+2|0]<<16|C[b+3|0]<<24),n=k&16711935,k=n<<24|n>>>8|(k<<8|k>>>24)&16711935,i[a>>2]=k,i[(a>>2)+1]=k,i[(a>>2)+2]=k,i[(a>>2)+3]=k,e0(e,a,1),b=b+4|
0,(A|0)!=(b|0););break i}b=n>>>2|0;e:{if(n>>>0<513){if(l=u>>>2|0,k=128-b|0,l>>>0>k>>>0)break e;if(l)for(m=(b<<4)+B|0,k=0;;){for(b=(k<<2)+f|0,M=C[b|0]|C[b+1|0]<<
8|(C[b+2|0]<<16|C[b+3|0]<<24),b=0,t=0,v=0,g=0,I=0;d=t,t=b<<3,h=(M>>>24-t&255)<<t,t=d|h,v=v|h,g=g|h,I=I|h,b=b+1|0,(b|0)!=4;);if(b=(k<<4)+m|0,i[b>>2]=t,i[(b>>2)+1]=
v,i[(b>>2)+2]=g,i[(b>>2)+3]=I,b=k+1|0,k=b,(b|0)==(l|0))break}i[(e>>2)+4]=n+w;break i}c=c-16|0;f:{if(e=b>>>0<=128,e){if(e)break f;o()}o()}o()}c=c-16|0,k>>>0<l>>>
0&&o(),o()}if(r=r-u|0,b=u&3,b)for(k=b+A|0;b=C[A|0],i[a>>2]=b,i[(a>>2)+1]=b,i[(a>>2)+2]=b,i[(a>>2)+3]=b,M0(e,a,1),b=A+1|0,A=b,(b|0)!=(k|0););if(f=f+u|0,o2(e),!r)
break}c=a+16|0}function G2(e,f,r){var b=0,k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0;for(b=c-32|0,c=b;i[(b+8|0)+(k<<2)>>2]=C[r|0],r=r+1|0,k=k+1|0,(k|0)!=6;);if(r=i[(b>>2)+
7],r){n=i[(b>>2)+2],t=i[(b>>2)+3],u=i[(b>>2)+4],l=i[(b>>2)+5],h=i[(b>>2)+6],k=i[f>>2],a=C[f+41|0],s[e+40|0]=C[f+40|0],s[e+41|0]=a,s[e+42|0]=C[f+42|0],i[e>>2]=k,
A=1<<r,i[(e>>2)+1]=A,k=k<<3,f=(k>>>0)/(r>>>0)|0,i[(e>>2)+2]=f,i[(e>>2)+3]=n,i[(e>>2)+4]=t,i[(e>>2)+5]=u,i[(e>>2)+6]=l,i[(e>>2)+7]=h,r=k-Y(f,r)|0,i[(e>>2)+8]=(a|
0)==1&&r>>>0>=2?2:r,r=e,e=Y(f,A-1|0),i[(r>>2)+9]=(e>>>1|0)+(e&1),c=b+32|0;return}o()}function Q2(e,f,r){var b=0,k=0,a=0,A=0;k=c-16|0,c=k,b=i[e>>2];i:{if(b>>>0<=
6){if(!r)break i;for(A=(b|0)==1||(b|0)==4?8:16,b=0;i[k>>2]=b,i[(k>>2)+1]=b,i[(k>>2)+2]=b,i[(k>>2)+3]=b,e0(e,k,1),a=r>>>0>A>>>0?A:r,a0(e,f,a),b=b+1|0,f=(a<<4)+f|
0,r=r-a|0,!!r;);break i}a0(e,f,r)}c=k+16|0}function q0(e,f,r,b,k){var a=0,A=0;if(k=k>>>2|0,k=f>>>0>k>>>0?k:f,k)for(A=((r&3)<<2)+e|0,f=0;e=(f<<2)+b|0,r=i[A+(f<<4)>>
2],a=r&16711935,r=a<<24|a>>>8|(r<<8|r>>>24)&16711935,s[e|0]=r,s[e+1|0]=r>>>8,s[e+2|0]=r>>>16,s[e+3|0]=r>>>24,f=f+1|0,(k|0)!=(f|0););}function p2(e,f,r,b){var k=0,
a=0,A=0;i:{if(b)for(b=r+b|0;;){if(a=r>>>3|0,a>>>0>=f>>>0)break i;if(A=A<<1|k>>>31,k=k<<1|(C[e+a|0]<<(r&7)&128)>>>7,r=r+1|0,(b|0)==(r|0))break}return y2=A,k}c=c-
16|0,o()}function v2(e,f,r,b,k,a){var A=0,n=0,t=0,u=0,l=0,h=0,w=0;if(a)for(l=(a<<2)+k|0,h=-1<<r^-1,w=b?r&31:0,a=0;;){i:{if(r>>>0<=A>>>0)break i;for(t=f>>>0<a>>>
0?a:f;;){if((a|0)!=(t|0)){if(u=C[e+a|0],n=b?u<<A|n:n<<8|u,a=a+1|0,A=A+8|0,A>>>0<r>>>0)continue;break i}break}c=c-16|0,o()}if(A=A-r|0,t=n>>>(b?0:A&31)|0,n=n>>>w|
0,i[k>>2]=t&h,k=k+4|0,(l|0)==(k|0))break}}function R2(e,f,r){e=e|0,f=f|0,r=r|0;var b=0,k=0,a=0,A=0,n=0,t=0,u=0;A=c-512|0,c=A;i:{e:{if(r){k=i[(f>>2)+2],b=i[(f>>2)+
3],t=i[(f>>2)+4],i[(e>>2)+4336]=t,i[(e>>2)+4337]=t,i[(e>>2)+4338]=t,i[(e>>2)+4339]=t,i[(e>>2)+4340]=b,i[(e>>2)+4341]=b,i[(e>>2)+4342]=b,i[(e>>2)+4343]=b,i[(e>>2)+
4344]=k,i[(e>>2)+4345]=k,i[(e>>2)+4346]=k,i[(e>>2)+4347]=k;f:{if(C[e+17434|0]!=1)break f;if(U(A+256|0,0,256),k=i[(f>>2)+1],t=k>>>2|0,k>>>0>=68)break e;for(;b=A+
256|0,k=Y((a>>>0)%(r>>>0)|0,24)+f|0,X0(b,t,a,i[k>>2],i[(k>>2)+1]),a=a+1|0,(a|0)!=4;);for(j(A,b,256),r=0;;){if(k=r<<4,b=k+e|0,a=k+A|0,k=i[(b>>2)+1]==i[(a>>2)+1],
((k?-2147483648:0)&(i[(b>>2)+3]==i[(a>>2)+3]?-2147483648:0))==-2147483648?k=((i[b>>2]==i[a>>2]?-2147483648:0)&(i[(b>>2)+2]==i[(a>>2)+2]?-2147483648:0))==-2147483648:
k=0,k){if(r=r+1|0,(r|0)!=16)continue;break f}break}for(j(e,A,256),a=e+256|0,t=e+5952|0,r=11648;;){if(!a|(a|0)==(t|0)){if((r|0)==17344)break f;a=e+r|0,r=r+5696|0,
k=0}else k=a+5696|0;b=13;r:{k:{o:{a:switch(C[e+17433|0]-1|0){default:if(i[(e>>2)+4348]==16)break o;b=1;break;case 0:break k;case 1:break a}i[(A>>2)+64]=b;break r}
i[(A>>2)+64]=1;break r}i[(A>>2)+64]=12}L0(a,i[(A>>2)+64]),a=k}}if(k=i[(e>>2)+68],i[(e>>2)+70]==(0-k|0)&i[(e>>2)+71]==(0-((k|0)!=0)|0)){b=14,a=13,k=12,r=12;f:{r:
switch(C[e+17433|0]-1|0){default:if(a=1,i[(e>>2)+4348]==16){k=1,r=1;break f}b=3;break;case 0:break f;case 1:break r}k=a,r=b}for(a=e+256|0,u=A+272|0,i[(A>>2)+68]=
k,i[(A>>2)+69]=r,i[(A>>2)+70]=0,i[(A>>2)+71]=0,k=0,r=256;;){if(b=i[(k<<2)+u>>2],L0(a,b),j0(a,i[f>>2],i[(f>>2)+1]),!C[e+17433|0]){if(t=i[(e>>2)+4348]>>>2|0,b>>>0<=
6)b=(b|0)==1||(b|0)==4?16:32;else{if((b|0)==11){b=42;break i}if(b>>>0>10){b=34;break i}n=c-16|0,c=n,s[n+3|0]=0,s[n+4|0]=32,s[n+5|0]=48,s[n+6|0]=64,s[n+7|0]=28,s[n+
8|0]=28,s[n+9|0]=32,s[n+10|0]=28,s[n+11|0]=32,s[n+12|0]=48,s[n+13|0]=64,s[n+14|0]=32,s[n+15|0]=64;f:{if(b>>>0<=12){c=n+16|0,b=C[b+(n+3|0)|0];break f}c=c-16|0,o()}
b=50-(b>>>1|0)|0}if(t>>>0>b>>>0|b>>>0>=33)break i;e0(a,(t<<4)+1408|0,b-t|0),o2(a)}if(k=k+1|0,r=r+5696|0,a=r+e|0,(r|0)==11648)break}}c=A+512|0;return}c=c-16|0,o()}
c=c-16|0,t>>>0>16&&o(),o()}c=c-16|0;i:{e:{if(t>>>0<=32){if(b>>>0>32)break e;if(b>>>0>=t>>>0)break i;o()}o()}o()}o()}function X0(e,f,r,b,k){var a=0;if(k=k>>>2|0,
k=f>>>0>k>>>0?k:f,k)for(r=((r&3)<<2)+e|0,f=0;e=(f<<2)+b|0,e=C[e|0]|C[e+1|0]<<8|(C[e+2|0]<<16|C[e+3|0]<<24),a=e&16711935,i[r+(f<<4)>>2]=a<<24|a>>>8|(e<<8|e>>>24)&
16711935,f=f+1|0,(k|0)!=(f|0););}function c2(e,f,r,b,k,a){var A=0,n=0;A=i[(Y(f,5696)+e|0)+256>>2],f=e+11648|0;i:{if(n=i[(e>>2)+2916],!((i[(e>>2)+2918]!=(0-n|0)|
i[(e>>2)+2919]!=(0-((n|0)!=0)|0))&(A|0)==i[(e>>2)+2912])){if(L0(f,A),n=i[(e>>2)+4348],A=n>>>2|0,n>>>0>=68)break i;e0(f,e,A),o2(f)}i[(e>>2)+2913]=r,e2(!C[e+17433|
0],e+17344|0,f,b),M0(f,b+32|0,2),i[(e>>2)+2915]=i[(e>>2)+2916],Q2(f,k,a);return}c=c-16|0,A>>>0>16&&o(),o()}function k2(e,f,r,b){var k=0,a=0,A=0,n=0,t=0,u=0,l=0,
h=0;if(a=f>>>0>b>>>0?b:f,a)for(b=0;f=b<<4,k=f+r|0,A=i[(k>>2)+1],n=i[(k>>2)+2],t=i[(k>>2)+3],f=e+f|0,u=i[(f>>2)+1],l=i[(f>>2)+2],h=i[(f>>2)+3],i[f>>2]=i[f>>2]^i[k>>
2],i[(f>>2)+1]=A^u,i[(f>>2)+2]=n^l,i[(f>>2)+3]=t^h,f=b+1|0,b=f,(f|0)!=(a|0););}function L2(e,f,r,b,k,a){e=e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0;var A=0,n=0,t=0,u=0;
A=c-320|0,c=A,t=i[(e>>2)+4360],n=i[(f>>2)+4],u=i[(e>>2)+4359],i[(A>>2)+12]=u?3:2,t=u?t:0,i[A>>2]=t,i[(A>>2)+1]=t,i[(A>>2)+2]=t,i[(A>>2)+3]=t,i[(A>>2)+4]=n,i[(A>>
2)+5]=n,i[(A>>2)+6]=n,i[(A>>2)+7]=n,n=i[(f>>2)+1],i[(A>>2)+8]=i[f>>2],i[(A>>2)+9]=n,n=i[(f>>2)+3],i[(A>>2)+10]=i[(f>>2)+2],i[(A>>2)+11]=n,f=i[(f>>2)+5];i:{if(C[e+
17434|0]==1){if(n=A- -64|0,U(n,0,256),b>>>0>=17)break i;c2(e,g0[(e>>2)+4348]<b<<2>>>0,f,A,n,b),k2(r,b,n,16)}n=Y(b>>>0>a>>>0,5696)+e|0,i[(n>>2)+65]=f,f=!C[e+17433|
0],t=e+17344|0,e=n+256|0,e2(f,t,e,A),M0(e,A+32|0,2),e0(e,r,b),a0(e,k,a),c=A+320|0;return}c=c-16|0,b>>>0>16&&o(),o()}function Y2(e,f,r,b,k,a,A){var n=0,t=0,u=0,l=0,
h=0,w=0,v=0,g=0,I=0,B=0,m=0,M=0,d=0,y=0,E=0,Z=0,G=0,Q=0,R=0,p=0,D=0,H=0,F=0,V=0,x=0,W=0,O=0,K=0;n=c-544|0,c=n,U(n,0,512),m=A<<1;i:{e:{f:{r:{if(A>>>0<=16)for(H=i[(b>>
2)+1],M=i[r>>2],d=i[(r>>2)+1],y=i[(r>>2)+2],E=i[(r>>2)+3],r=A<<4,Z=r+n|0,B=A<<2,F=r+a|0,V=r-16>>>4>>>0<A>>>0;;){if(t>>>0>=H>>>0)break r;for(u=h&31,r=0;;){if(v=(r<<
3)+b|0,l=i[(v>>2)+1],l>>>0<t>>>0)break f;if(l=l-t|0,l>>>0<B>>>0)break e;if(X0(Z,A,r,i[v>>2]+t|0,B),r=r+1|0,(k|0)==(r|0))break}if(A)for(r=1<<u,x=r&E,W=r&y,O=r&d,
K=r&M,l=0,t=a;;){if(!V)break i;if(u=l<<4,r=u+Z|0,v=i[(r>>2)+3],G=i[(t>>2)+3],Q=i[(r>>2)+2],g=i[(t>>2)+2],R=i[(r>>2)+1],w=i[(t>>2)+1],p=i[r>>2],I=i[t>>2],D=K?p^I:
0,u=n+u|0,i[u>>2]=I^D,I=O?R^w:0,i[(u>>2)+1]=w^I,w=g,g=W?g^Q:0,i[(u>>2)+2]=w^g,w=u,u=x?v^G:0,i[(w>>2)+3]=u^G,i[r>>2]=D^p,i[(r>>2)+1]=I^R,i[(r>>2)+2]=g^Q,i[(r>>2)+
3]=u^v,l=l+1|0,r=t+16|0,t=r,(r|0)==(F|0))break}h=h+1|0,i[(n>>2)+132]=h,i[(n>>2)+128]=M>>>h,i[(n>>2)+129]=d>>>h,i[(n>>2)+130]=y>>>h,i[(n>>2)+131]=E>>>h,i[(n>>2)+
133]=k,J0[f|0](e,n+512|0,n,m,a,A),t=Y(A,h)<<2}c=c-16|0,m>>>0>32&&o(),o()}c=n+544|0;return}c=c-16|0;f:{if(e=t>>>0<=l>>>0,e){if(e)break f;o()}o()}o()}c=c-16|0,l>>>
0<B>>>0&&o(),o()}c=c-16|0,o()}function D2(e,f,r,b,k,a,A){var n=0,t=0,u=0,l=0,h=0,w=0;t=c-41280|0,c=t,i[(e>>2)+1489]=f,n=e+5952|0,e2(!C[e+17433|0],e+17344|0,n,r),
j(t,n,5696),M0(t,r+32|0,2);i:{if(!C[e+17434|0]){j0(t,b,k);break i}for(n=0;h=t+5696|0,u=h+(n<<4)|0,i[(u>>2)+2]=0,i[(u>>2)+3]=0,i[u>>2]=0,i[(u>>2)+1]=0,n=n+1|0,(n|
0)!=2176;);e:{f:{if(f){if(u=(k>>>0)/(f>>>0)|0,n=u>>>2|0,u>>>0>=8708)break f;for(c2(e,1,f,r,h,n),n=0;e=(t+40512|0)+(n<<4)|0,i[(e>>2)+2]=0,i[(e>>2)+3]=0,i[e>>2]=0,
i[(e>>2)+1]=0,n=n+1|0,(n|0)!=48;);if(f=0,e=(k>>>0)/192|0,u=((Y(e,192)|0)!=(k|0))+e|0,!u)break i;for(e=2176,r=t+5696|0;;){if(f>>>0>k>>>0)break e;if(h=t+40512|0,l=
k-f|0,n=(l>>>0>=192?192:l)>>>2|0,X0(h,n,0,f+b|0,l),l=e>>>0<n>>>0,w=l?0:n,e=e-w|0,l=l?0:r,k2(h,n,l||16,l?n:0),e0(t,h,n),o2(t),r=(w<<4)+r|0,f=f+192|0,u=u-1|0,!u)break}
break i}o()}c=c-16|0,n>>>0>2176&&o(),o()}c=c-16|0;e:{if(e=f>>>0<=k>>>0,e){if(e)break e;o()}o()}o()}a0(t,a,A),c=t+41280|0}function j2(e){e=e|0;var f=0,r=0;f=e+3&
-4,f>>>0>=65537&&(c=c-16|0,f>>>0>65536&&o(),o()),e=c-512|0,c=e,U(e,0,512),r=f+7>>>2&65534,r>>>0>=33&&(c=c-16|0,r>>>0>32&&o(),o()),a0(204736,e,r),q0(e,r,0,4032,f),
c=e+512|0}function q2(e,f){e=e|0,f=f|0;var r=0,b=0,k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,g=0,I=0,B=0,m=0,M=0,d=0,y=0;b=c-112|0,c=b;i:{e:{f:{r:{k:{o:{a:{t:{w:{
I:{g:{y:{s:{C:{E:{Z:{B:{p:{G:{m:{if(e>>>0<4097){if(f>>>0>=131073)break m;u=3;A:{n:{b:switch(w=C[3680],w|0){case 0:case 1:break b;case 2:case 3:break n;case 4:break A;default:
break a}E2(b+4|0,w,e);b:{if(i[(b>>2)+1]==1&&(A=i[(b>>2)+4],a=A<<1,(a+4|0)==(e|0)))break b;u=2;break a}l=i[(b>>2)+3],n=i[(b>>2)+5],k=i[(b>>2)+7],r=i[(b>>2)+6],s[3736]=
r>>>0>1,s[3737]=k,s[3738]=A,s[3739]=n,s[3740]=r,U(3741,0,35);b:{l:{M:switch(k=l-1|0,k|0){case 0:case 2:break b;case 1:break l;default:break M}if(l-11>>>0<2)break b}
if(k>>>0>11)break a}if((r|0)!=1){if(!r)break G;k=(n>>>3|0)+((n&7)!=0)|0}else k=4;if(((k+A|0)+Y(r,Y((a+((n>>>0)/(r>>>0)|0)|0)+3|0,A))|0)!=(f|0))break t;if(a=(r|0)==
1?4:(n>>>3|0)+((n&7)!=0)|0,a>>>0>f>>>0)break p;if(k=0,r=0,a)for(;r=r<<8|k>>>24,k=C[t+73664|0]|k<<8,t=t+1|0,(a|0)!=(t|0););if(u=k,k=n&31,(n&63)>>>0>=32?(t=0,k=r>>>
k|0):(t=r>>>k|0,k=((1<<k)-1&r)<<32-k|u>>>k),k|t)break t;if(f=f-a|0,A>>>0>f>>>0)break o;if(k=b+4|0,U(k,0,64),i[930]=l,i[931]=A,i[932]=0,i[933]=0,f=(A|0)==24?4:A,
f-65>>>0<=4294967231)break B;t=b+5|0,f=f-1|0;b:{l:{if(r=i[932],r>>>0<257){if(n=256-r|0,n>>>0<f>>>0)break l;f&&j(r+3776|0,t,f),i[932]=f+r;break b}c=c-16|0;M:{if(e=
r>>>0<=256,e){if(e)break M;o()}o()}o()}c=c-16|0,f>>>0>n>>>0&&o(),o()}b:{l:{if(f=i[932],f>>>0<257){if(r=256-f|0,!r)break l;s[f+3776|0]=C[2400],i[932]=f+1;break b}
break k}c=c-16|0,r||o(),o()}r=a+73664|0;b:{l:{if(f=i[932],f>>>0<257){if(t=256-f|0,t>>>0<A>>>0)break l;A&&j(f+3776|0,r,A),i[932]=f+A;break b}break k}c=c-16|0,A>>>
0>t>>>0&&o(),o()}if(e>>>0<=3)break Z;if(e=e-4|0,e>>>0<A>>>0)break E;b:{l:{if(e=i[932],e>>>0<257){if(f=256-e|0,f>>>0<A>>>0)break l;A&&j(e+3776|0,69572,A),i[932]=
e+A;break b}break r}c=c-16|0,f>>>0<A>>>0&&o(),o()}if(A>>>0<a>>>0|A>>>0>=65)break C;r=k+a|0,e=A-a|0;b:{l:{if(f=i[932],f>>>0<257){if(k=256-f|0,k>>>0<e>>>0)break l;
e&&j(f+3776|0,r,e),i[932]=e+f;break b}break k}c=c-16|0,e>>>0>k>>>0&&o(),o()}b:{l:{if(e=i[932],e>>>0<257){if(f=256-e|0,f>>>0<a>>>0)break l;a&&j(e+3776|0,73664,a),
i[932]=e+a;break b}break r}c=c-16|0,f>>>0<a>>>0&&o(),o()}u=0;break a}if(u=2,e>>>0<4||(r=b+4|0,Z2(r,w,e,f),g=i[(b>>2)+1],l=i[(b>>2)+4],A=i[(b>>2)+5],v=i[(b>>2)+2],
n=i[(b>>2)+3],H2(r,v,n),i[(b>>2)+1]!=1)||(e=i[(b>>2)+3],((e<<1)+14&8^56)!=(n|0))||(M=g-1|0,M>>>0>=8))break a;for(B=i[(b>>2)+2],w0[1868]=w|g<<8,U(3738,0,38),u=1,
a=2;;){if(r=(B>>>0)%5|0,k=((Y(r,327680)|16777216<<(e-1&3))-((e<<9)+3584&2048)|e>>>0>8)+335872|0,w0[a+3736>>1]=k,w0[a+3738>>1]=k>>>16,d=b+4|0,u2(d,e),h=32-((e<<1)+
14&8)|0,I=Y(r,5),a=(Y(h,I+6|0)+Y(i[(b>>2)+1],i[(b>>2)+3])|0)+12|0,a>>>0>A>>>0)break a;n:{if(a>>>0>3){for(t=0,k=0,r=0;r=r<<8|k>>>24,k=C[t+l|0]|k<<8,t=t+1|0,(t|0)!=
4;);break n}c=c-16|0,a>>>0<4&&o(),o()}if(I=I+5|0,k>>>I|0)break a;n:{if(a>>>0>=4){if(r=a-4|0,r>>>0<=3)break f;for(y=l+4|0,t=0,k=0,r=0;r=r<<8|k>>>24,k=C[t+y|0]|k<<
8,t=t+1|0,(t|0)!=4;);break n}c=c-16|0;b:{if(e=a>>>0>=4,e){if(e)break b;o()}o()}o()}if((e|0)!=(k|0))break a;n:{b:{if(r=(a-Y(h,I)|0)-4|0,r>>>0<=a>>>0){if(k=a-r|0,
k>>>0<=3)break b;for(I=r+l|0,t=0,k=0,r=0;r=r<<8|k>>>24,k=C[t+I|0]|k<<8,t=t+1|0,(t|0)!=4;);break n}c=c-16|0;l:{if(e=r>>>0<=a>>>0,e){if(e)break l;o()}o()}o()}c=c-
16|0,k>>>0<4&&o(),o()}if((k|0)!=(B|0))break a;if(m=m+1|0,(g|0)!=(m|0)){if(v=a+l|0,n=A-a|0,H2(d,v,n),!i[(b>>2)+1])break a;if(e=i[(b>>2)+3],r=(e<<1)+14&8^56,r>>>0>
n>>>0)break g;B=i[(b>>2)+2],A=n-r|0,l=r+v|0,a=m<<2|2;continue}break}n:{b:{if(n>>>0>7){if(r=n-8|0,r>>>0<=15)break b;r=v+8|0;break n}c=c-16|0;l:{if(e=n>>>0>=8,e){
if(e)break l;o()}o()}o()}c=c-16|0,r>>>0<16&&o(),o()}if(A>>>0<=3)break s;if(A>>>0<=7)break y;if(k=A-8|0,k>>>0<h>>>0)break e;i[930]=e>>>0>8?12:1,i[931]=32-((e<<1)+
14&8),i[932]=0,i[933]=0;n:{b:{if(e=i[932],e>>>0<257){if(k=256-e|0,k>>>0<16)break b;j(e+3776|0,r,16),i[932]=e+16;break n}break r}c=c-16|0,k>>>0<16&&o(),o()}n:{if(e=
i[932],e>>>0<257){if(r=256-e|0,r>>>0<4)break f;r=e+3776|0,k=C[l|0]|C[l+1|0]<<8|(C[l+2|0]<<16|C[l+3|0]<<24),s[r|0]=k,s[r+1|0]=k>>>8,s[r+2|0]=k>>>16,s[r+3|0]=k>>>
24,i[932]=e+4;break n}break r}n:{b:{if(e=i[932],e>>>0<257){if(r=256-e|0,r>>>0<2)break b;r=e+3776|0,k=C[3180]|C[3181]<<8,s[r|0]=k,s[r+1|0]=k>>>8,i[932]=e+2;break n}
break r}c=c-16|0,r>>>0<2&&o(),o()}r=l+8|0;n:{if(e=i[932],e>>>0<257){if(k=256-e|0,k>>>0<h>>>0)break e;h&&j(e+3776|0,r,h),i[932]=e+h;break n}break r}if((w|0)==3){
n:{if(f>>>0>3){for(e=0,k=0,r=0;r=r<<8|k>>>24,k=C[e+73664|0]|k<<8,e=e+1|0,(e|0)!=4;);break n}c=c-16|0,f>>>0<4&&o(),o()}if((k|0)!=(M|0))break a}u=(A|0)!=(a|0);break a}
u=C[3681];A:{if(u>>>0>=3){s[b+110|0]=2;break A}if(a=C[3682],a>>>0>=3){s[b+110|0]=2;break A}if(t=C[3685],A=C[3684],l=(t+(A>>>2|0)|0)-4|0,!(!(l>>>0>5|A&7)&t>>>0<2)){
s[b+110|0]=2;break A}t=C[3683],n=(l<<2)+3156|0,h=C[n|0],w=C[n+1|0],g=C[n+2|0],n=C[n+3|0],s[b+44|0]=u,s[b+45|0]=a,s[b+46|0]=(t|0)!=0,i[(b>>2)+1]=A,i[(b>>2)+2]=16,
v=A<<1|3,i[(b>>2)+3]=v,i[(b>>2)+4]=h,i[(b>>2)+5]=w,i[(b>>2)+6]=g,i[(b>>2)+7]=n,i[(b>>2)+8]=0,i[(b>>2)+9]=0,i[(b>>2)+10]=0;n:switch(u|0){case 0:if(!(!t&(a|0)!=2)){
s[b+110|0]=2;break A}i[(b>>2)+17]=A,i[(b>>2)+19]=v,i[(b>>2)+20]=h,i[(b>>2)+21]=w,i[(b>>2)+22]=g,i[(b>>2)+23]=n,i[(b>>2)+24]=0,i[(b>>2)+25]=0,s[b+101|0]=0,s[b+102|
0]=0,s[b+103|0]=0,s[b+104|0]=0,s[b+105|0]=0,s[b+106|0]=0,s[b+107|0]=0,s[b+108|0]=0,s[b+109|0]=a,s[b+110|0]=0;break A;case 1:j(b+68|0,b+4|0,44);break A;default:break n}
if(!(!(a|t)|(a|0)==1)){s[b+110|0]=2;break A}G2(b+68|0,b+4|0,Y(l,6)+3048|0)}if(C[b+110|0]==2||(w=C[b+109|0],(w|0)==2)||(u=2,(t0[b+110>>1]&255)==2))break w;if(A=i[(b>>
2)+17],g=i[(b>>2)+19],a=i[(b>>2)+20],n=i[(b>>2)+21],l=i[(b>>2)+22],h=i[(b>>2)+23],v=i[(b>>2)+24],t=C[b+108|0],j(3736,3680,40),A<<1!=(e|0))break a;if(u=(t|0)==2?
4:0,(((u+A|0)+Y(Y(h,l+1|0),A)|0)+Y(n,u+Y(a+g|0,A)|0)|0)!=(f|0))break t;if(f>>>0<A>>>0)break o;A:{if(!w){n=(A|0)==16,a=n?1:3,n=n?32:64;break A}n=(Y(l,h)+7>>>3|0)+
((t|0)==2?v+7>>>3|0:0)+(Y(a,n-1|0)+7>>>3)+(a+7>>>3)|0,a=12}u=0,i[930]=a,i[931]=n,i[932]=0,i[933]=0;A:{n:{if(a=i[932],a>>>0<257){if(n=256-a|0,n>>>0<A>>>0)break n;
A&&j(a+3776|0,73664,A),i[932]=A+a;break A}break i}c=c-16|0,A>>>0>n>>>0&&o(),o()}A:{n:{if(a=i[932],a>>>0<257){if(n=256-a|0,n>>>0<e>>>0)break n;e&&j(a+3776|0,69568,
e),i[932]=e+a;break A}break i}c=c-16|0,e>>>0>n>>>0&&o(),o()}if((t|0)!=2)break a;if(e=A+4|0,e>>>0>f>>>0)break I;for(u=1,e=A+73664|0,f=0;r=r<<8|k>>>24,k=C[e+f|0]|
k<<8,f=f+1|0,(f|0)!=4;);if(!(r|k))break a;A:{if(f=i[932],f>>>0<257){if(r=256-f|0,r>>>0<4)break f;r=f+3776|0,e=C[e|0]|C[e+1|0]<<8|(C[e+2|0]<<16|C[e+3|0]<<24),s[r|
0]=e,s[r+1|0]=e>>>8,s[r+2|0]=e>>>16,s[r+3|0]=e>>>24,i[932]=f+4;break A}break k}u=0,i[932]=i[932]-4,i[933]=4;break a}c=c-16|0,e>>>0>4096&&o(),o()}c=c-16|0,f>>>0>
131072&&o(),o()}o()}o()}c=c-16|0;B:{if(f>>>0<=64){if(f)break B;o()}o()}o()}c=c-16|0;Z:{if(e=e>>>0>=4,e){if(e)break Z;o()}o()}o()}c=c-16|0,e>>>0<A>>>0&&o(),o()}c=
c-16|0;C:{E:{if(a>>>0<=64){if(A>>>0>64)break E;if(A>>>0>=a>>>0)break C;o()}o()}o()}o()}c=c-16|0,A>>>0<4&&o(),o()}c=c-16|0;y:{if(e=A>>>0>=8,e){if(e)break y;o()}o()}
o()}c=c-16|0;g:{if(e=r>>>0<=n>>>0,e){if(e)break g;o()}o()}o()}c=c-16|0;I:{g:{if(f>>>0>=A>>>0){if(e>>>0>f>>>0)break g;if(e>>>0>=A>>>0)break I;o()}o()}o()}o()}u=3;
break a}u=1}return c=b+112|0,u|0}c=c-16|0,f>>>0<A>>>0&&o(),o()}c=c-16|0;k:{if(e=f>>>0<=256,e){if(e)break k;o()}o()}o()}c=c-16|0;r:{if(e=e>>>0<=256,e){if(e)break r;
o()}o()}o()}c=c-16|0,r>>>0<4&&o(),o()}c=c-16|0,k>>>0<h>>>0&&o(),o()}c=c-16|0;i:{if(e=a>>>0<=256,e){if(e)break i;o()}o()}o()}function H2(e,f,r){var b=0,k=0,a=0,A=0,
n=0;i:{if(r>>>0<8)break i;for(;a=a<<8|b>>>24,b=C[f+k|0]|b<<8,k=k+1|0,(k|0)!=4;);for(k=b,A=f+4|0,f=0,b=0,a=0;a=a<<8|b>>>24,b=C[f+A|0]|b<<8,f=f+1|0,(f|0)!=4;);if(f=
b-1|0,f>>>0>15||(((k-5>>>0)/5|0)!=(f>>>2|0)?f=1:f=((b<<1)+14&8^56)>>>0>r>>>0,f))break i;i[(e>>2)+1]=k,i[(e>>2)+2]=b,n=1}i[e>>2]=n}function T2(e){return e=e|0,L0(
204736,e),i[51185]=1,e=e-1|0,e>>>0<=11&(3077>>>e&1)?e=1:e=e>>>0<12,e|0}function P2(e){e=e|0,e>>>0>=65537&&(c=c-16|0,e>>>0>65536&&o(),o()),j0(204736,4032,e)}function X2(){
return 3680}function M0(e,f,r){var b=0,k=0,a=0,A=0,n=0;b=c-16|0,c=b,k=i[(f>>2)+1],a=i[(f>>2)+2],A=i[(f>>2)+3],n=i[f>>2],f=Y(r,24),i[b>>2]=n<<f,i[(b>>2)+1]=k<<f,
i[(b>>2)+2]=a<<f,i[(b>>2)+3]=A<<f,e0(e,b,1),i[(e>>2)+4]=(i[(e>>2)+4]+r|0)-4,c=b+16|0}function e0(e,f,r){var b=0,k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,g=0,I=0;
b=i[(e>>2)+4],k=b>>>2|0;i:{if(b>>>0<516){if(a=128-k|0,a>>>0<=r>>>0)break i;if(i[(e>>2)+4]=b+(r<<2),e=((k<<4)+e|0)+1088|0,k=b<<3&24,b=-1>>>k^-1,a=i[e>>2]&b,t=b&i[(e>>
2)+1],u=b&i[(e>>2)+2],l=b&i[(e>>2)+3],r)for(b=k^31;A=h<<4,n=A+f|0,w=i[(n>>2)+1],v=i[(n>>2)+2],g=i[(n>>2)+3],A=e+A|0,I=a,a=i[n>>2],i[A>>2]=I|a>>>k,i[(A>>2)+1]=w>>>
k|t,i[(A>>2)+2]=v>>>k|u,i[(A>>2)+3]=g>>>k|l,a=a<<1<<b,t=w<<1<<b,u=v<<1<<b,l=g<<1<<b,h=h+1|0,(h|0)!=(r|0););e=e+(r<<4)|0,i[e>>2]=a,i[(e>>2)+1]=t,i[(e>>2)+2]=u,i[(e>>
2)+3]=l;return}c=c-16|0;e:{if(e=k>>>0<=128,e){if(e)break e;o()}o()}o()}c=c-16|0,a>>>0<r+1>>>0&&o(),o()}function a0(e,f,r){var b=0,k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0,
w=0,v=0,g=0,I=0,B=0;t=i[e>>2];i:{if(t>>>0<=6){k=(t|0)==1||(t|0)==4?16:32,l=i[(e>>2)+7],u=128;break i}k=42;e:{if((t|0)==11||(k=34,t>>>0>10))break e;b=c-16|0,c=b,
s[b+3|0]=0,s[b+4|0]=32,s[b+5|0]=48,s[b+6|0]=64,s[b+7|0]=28,s[b+8|0]=28,s[b+9|0]=32,s[b+10|0]=28,s[b+11|0]=32,s[b+12|0]=48,s[b+13|0]=64,s[b+14|0]=32,s[b+15|0]=64;
f:{if(t>>>0<=12){c=b+16|0,b=C[t+(b+3|0)|0];break f}c=c-16|0,o()}k=50-(b>>>1|0)|0}l=i[(e>>2)+7],u=t>>>0>10?31:6}n=i[(e>>2)+4],b=i[(e>>2)+6]+n|0,l=l+(n>>>0>b>>>0)|
0,h=n>>>2|0;i:{e:{if(n>>>0<=511){w=e+1088|0,a=w+(h<<4)|0,g=i[(a>>2)+1],I=i[(a>>2)+2],B=i[(a>>2)+3],v=n<<3,A=-1>>>v^-1,u=u<<(v&24^24),i[a>>2]=A&i[a>>2]|u,i[(a>>2)+
1]=u|A&g,i[(a>>2)+2]=u|A&I,i[(a>>2)+3]=u|A&B;f:{if(!(!n|t0[e+22>>1]!=(n|0))&&(A=16,g0[(e>>2)+1]>1))break f;if(t>>>0<=6){if(a=h+1|0,A=((a+(k>>>3|0)|0)+k|0)-1&0-k,
h>>>0>=A>>>0|A>>>0>128)break e;if(n=(A<<4)+w|0,(a|0)!=(A|0))for(k=(a<<4)+w|0;i[(k>>2)+2]=0,i[(k>>2)+3]=0,i[k>>2]=0,i[(k>>2)+1]=0,k=k+16|0,(n|0)!=(k|0););if(k=A-
2|0,k>>>0>=128)break i;a=(k<<4)+w|0,k=b<<3,b=l<<3|b>>>29,i[a>>2]=b,i[(a>>2)+1]=b,i[(a>>2)+2]=b,i[(a>>2)+3]=b,i[n-16>>2]=k,i[n-12>>2]=k,i[n-8>>2]=k,i[n-4>>2]=k;break f}
if(n>>>0>=508)break i;i[(a>>2)+6]=0,i[(a>>2)+7]=0,i[(a>>2)+4]=0,i[(a>>2)+5]=0,A=h+2&254}F2(e,A,f,r),r=i[(e>>2)+3],f=i[e>>2],f=r>>>(f>>>0>6?3:(f|0)==1||(f|0)==4?
2:3)|0,f=(f>>>0>=12?12:f)&14,w0[e+20>>1]=(f|0)==t0[e+20>>1]?f:0,w0[e+22>>1]=0,i[(e>>2)+4]=r;return}break i}c=c-16|0;e:{f:{if(a>>>0<=128){if(A>>>0>128)break f;if(a>>>
0<=A>>>0)break e;o()}o()}o()}o()}c=c-16|0,o()}function F2(e,f,r,b){var k=0,a=0,A=0;i:{for(;;){k=i[e>>2];e:{if(k>>>0<=6){f:switch(k-1|0){case 0:case 3:J2(e,a,f,r,
b);break e;default:break f}z2(e,a,f,r,b);break e}S2(e,a,f,r,b)}if(A=i[e>>2],A-11>>>0>=4294967292){k=c-16|0,c=k,s[k+3|0]=0,s[k+4|0]=32,s[k+5|0]=48,s[k+6|0]=64,s[k+
7|0]=28,s[k+8|0]=28,s[k+9|0]=32,s[k+10|0]=28,s[k+11|0]=32,s[k+12|0]=48,s[k+13|0]=64,s[k+14|0]=32,s[k+15|0]=64;e:{if(A>>>0<=12){c=k+16|0,k=C[A+(k+3|0)|0];break e}
c=c-16|0,o()}if((k&254)==100)break i}if(a=a+1|0,!(a>>>0<g0[(e>>2)+1]))break}return}o()}function J2(e,f,r,b,k){var a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,g=0,I=0,B=0,
m=0,M=0,d=0,y=0,E=0,Z=0,G=0,Q=0,R=0,p=0,D=0,H=0,F=0,V=0,x=0,W=0,O=0,K=0,L=0,q=0,T=0,P=0,X=0,J=0,z=0,S=0,N=0,$=0,_=0,i0=0,f0=0,r0=0,b0=0,k0=0,A0=0,c0=0,u0=0,o0=0,
l0=0;for(f0=e+3456|0,r0=e+32|0,i0=f&3,a=r0+(i0<<2)|0,f=0;i[(f<<2)+f0>>2]=i[a+(f<<4)>>2],f=f+1|0,(f|0)!=8;);b0=e+1088|0,q=i[(e>>2)+864],T=i[(e>>2)+865],P=i[(e>>2)+
866],X=i[(e>>2)+867],J=i[(e>>2)+868],z=i[(e>>2)+869],S=i[(e>>2)+870],N=i[(e>>2)+871],k0=i0<<2;i:{for(;;){if(($|0)==128)break i;for(f=(($<<4)+b0|0)+k0|0,G=i[f>>2],
Q=i[(f>>2)+4],R=i[(f>>2)+8],d=i[(f>>2)+12],H=i[(f>>2)+16],y=i[(f>>2)+20],F=i[(f>>2)+24],E=i[(f>>2)+28],V=i[(f>>2)+32],x=i[(f>>2)+36],p=i[(f>>2)+40],W=i[(f>>2)+44],
D=i[(f>>2)+48],O=i[(f>>2)+52],I=i[(f>>2)+56],K=i[(f>>2)+60],_=0,a=N,t=S,v=z,f=J,A=X,n=P,h=T,l=q;;){if(u=_<<6,g=((i[(u>>2)+536]+G|0)+a|0)+((t^v)&f^t)|0,a=(f<<18|
f>>>14)^f,a=(a<<27|a>>>5)^f,w=g+(a<<26|a>>>6)|0,a=w+A|0,A=(a<<18|a>>>14)^a,A=(A<<27|A>>>5)^a,B=(((i[(u>>2)+537]+Q|0)+t|0)+(a&(f^v)^v)|0)+(A<<26|A>>>6)|0,t=B+n|0,
A=(t<<18|t>>>14)^t,A=(A<<27|A>>>5)^t,m=(((i[(u>>2)+538]+R|0)+v|0)+(t&(f^a)^f)|0)+(A<<26|A>>>6)|0,v=m+h|0,A=(v<<18|v>>>14)^v,A=(A<<27|A>>>5)^v,Z=(((i[(u>>2)+539]+
d|0)+f|0)+(a^v&(a^t))|0)+(A<<26|A>>>6)|0,A=Z+l|0,f=(A<<18|A>>>14)^A,f=(f<<27|f>>>5)^A,M=(l<<23|l>>>9)^l,M=(M<<21|M>>>11)^l,g=M<<30|M>>>2,M=l|h,h=l&h,n=w+(g+(M&n|
h)|0)|0,L=((a+(i[(u>>2)+540]+H|0)|0)+(t^A&(t^v))|0)+(f<<26|f>>>6)|0,f=n+L|0,a=n^(n<<23|n>>>9),a=n^(a<<21|a>>>11),h=B+((a<<30|a>>>2)+(h|n&M)|0)|0,a=(h<<23|h>>>9)^
h,w=(a<<21|a>>>11)^h,a=f^(f<<18|f>>>14),a=f^(a<<27|a>>>5),B=((t+(i[(u>>2)+541]+y|0)|0)+(v^f&(A^v))|0)+(a<<26|a>>>6)|0,a=B+h|0,t=(a<<18|a>>>14)^a,t=(t<<27|t>>>5)^
a,g=w<<30|w>>>2,w=n|h,n=n&h,l=m+(g+(w&l|n)|0)|0,m=((v+(i[(u>>2)+542]+F|0)|0)+(A^a&(f^A))|0)+(t<<26|t>>>6)|0,t=l+m|0,v=(t<<18|t>>>14)^t,v=(v<<27|v>>>5)^t,M=l^(l<<
23|l>>>9),M=l^(M<<21|M>>>11),n=Z+((M<<30|M>>>2)+(n|l&w)|0)|0,w=(n<<23|n>>>9)^n,w=(w<<21|w>>>11)^n,g=w<<30|w>>>2,w=n|l,l=n&l,h=L+(g+(w&h|l)|0)|0,Z=(h<<23|h>>>9)^
h,Z=(Z<<21|Z>>>11)^h,w=B+((Z<<30|Z>>>2)+(l|h&w)|0)|0,l=(w<<23|w>>>9)^w,l=(l<<21|l>>>11)^w,g=l<<30|l>>>2,Z=h&w,l=h|w,B=m+(g+(Z|l&n)|0)|0,m=(B<<23|B>>>9)^B,m=(m<<
21|m>>>11)^B,g=(m<<30|m>>>2)+(Z|l&B)|0,l=((A+(i[(u>>2)+543]+E|0)|0)+(f^t&(f^a))|0)+(v<<26|v>>>6)|0,v=g+l|0,l=n+l|0,A=(l<<18|l>>>14)^l,A=(A<<27|A>>>5)^l,g=h,h=((f+
(i[(u>>2)+544]+V|0)|0)+(a^l&(a^t))|0)+(A<<26|A>>>6)|0,f=g+h|0,A=(f<<18|f>>>14)^f,A=(A<<27|A>>>5)^f,m=((a+(i[(u>>2)+545]+x|0)|0)+(t^f&(l^t))|0)+(A<<26|A>>>6)|0,A=
m+w|0,a=(A<<18|A>>>14)^A,a=(a<<27|a>>>5)^A,Z=((t+(i[(u>>2)+546]+p|0)|0)+(l^A&(f^l))|0)+(a<<26|a>>>6)|0,n=Z+B|0,a=(n<<18|n>>>14)^n,a=(a<<27|a>>>5)^n,M=((l+(i[(u>>
2)+547]+W|0)|0)+(f^n&(f^A))|0)+(a<<26|a>>>6)|0,l=M+v|0,a=(l<<18|l>>>14)^l,a=(a<<27|a>>>5)^l,t=v^(v<<23|v>>>9),t=v^(t<<21|t>>>11),g=t<<30|t>>>2,t=v|B,L=t&w,w=v&B,
h=h+(g+(L|w)|0)|0,L=((f+(i[(u>>2)+548]+D|0)|0)+(A^l&(A^n))|0)+(a<<26|a>>>6)|0,a=h+L|0,f=h^(h<<23|h>>>9),f=h^(f<<21|f>>>11),f=m+((f<<30|f>>>2)+(w|t&h)|0)|0,t=(f<<
23|f>>>9)^f,w=(t<<21|t>>>11)^f,t=(a<<18|a>>>14)^a,t=(t<<27|t>>>5)^a,m=((A+(i[(u>>2)+549]+O|0)|0)+(n^(n^l)&a)|0)+(t<<26|t>>>6)|0,t=m+f|0,B=t^(t<<18|t>>>14),g=w<<
30|w>>>2,w=f|h,h=f&h,A=Z+(g+(w&v|h)|0)|0,v=(B<<27|B>>>5)^t,Z=((n+(i[(u>>2)+550]+I|0)|0)+(l^(a^l)&t)|0)+(v<<26|v>>>6)|0,v=A+Z|0,B=v^(v<<18|v>>>14),n=A^(A<<23|A>>>
9),n=A^(n<<21|n>>>11),w=M+((n<<30|n>>>2)+(h|A&w)|0)|0,n=(w<<23|w>>>9)^w,n=(n<<21|n>>>11)^w,g=n<<30|n>>>2,h=A&w,n=A|w,A=L+(g+(h|n&f)|0)|0,f=A^(A<<23|A>>>9),f=(f<<
21|f>>>11)^A,n=m+((f<<30|f>>>2)+(h|A&n)|0)|0,f=n^(n<<23|n>>>9),f=(f<<21|f>>>11)^n,M=A&n,m=A|n,h=Z+((f<<30|f>>>2)+(M|m&w)|0)|0,f=h^(h<<23|h>>>9),f=(f<<21|f>>>11)^
h,g=(f<<30|f>>>2)+(M|h&m)|0,f=(B<<27|B>>>5)^v,f=((l+(i[(u>>2)+551]+K|0)|0)+((a^t)&v^a)|0)+(f<<26|f>>>6)|0,l=g+f|0,f=f+w|0,(_|0)!=3){_=_+1|0,u=(d<<21|d>>>11)^d,L=
d>>>3|0,w=(y<<21|y>>>11)^y,A0=y>>>3|0,B=(E<<21|E>>>11)^E,c0=E>>>3|0,m=(p<<21|p>>>11)^p,u0=p>>>3|0,Z=(D<<21|D>>>11)^D,o0=D>>>3|0,M=(I<<21|I>>>11)^I,l0=I>>>3|0,g=
G,G=(Q<<21|Q>>>11)^Q,g=(g+((G<<25|G>>>7)^Q>>>3)|0)+x|0,G=(I<<30|I>>>2)^I,G=g+((G<<15|G>>>17)^I>>>10)|0,g=E,E=(V<<21|V>>>11)^V,g=G+(g+((E<<25|E>>>7)^V>>>3)|0)|0,
E=y,y=(F<<21|F>>>11)^F,E=(E+((y<<25|y>>>7)^F>>>3)|0)+I|0,y=d,d=(H<<21|H>>>11)^H,y=(y+((d<<25|d>>>7)^H>>>3)|0)+D|0,d=Q,Q=(R<<21|R>>>11)^R,d=(d+((Q<<25|Q>>>7)^R>>>
3)|0)+p|0,Q=(K<<30|K>>>2)^K,Q=d+((Q<<15|Q>>>17)^K>>>10)|0,d=Q^(Q<<30|Q>>>2),d=y+((d<<15|d>>>17)^Q>>>10)|0,y=d^(d<<30|d>>>2),y=E+((y<<15|y>>>17)^d>>>10)|0,E=y^(y<<
30|y>>>2),E=g+((E<<15|E>>>17)^y>>>10)|0,g=I,I=(K<<21|K>>>11)^K,g=E+(g+((I<<25|I>>>7)^K>>>3)|0)|0,I=(O<<21|O>>>11)^O,D=(((I<<25|I>>>7)^O>>>3)+D|0)+y|0,I=(W<<21|W>>>
11)^W,p=(((I<<25|I>>>7)^W>>>3)+p|0)+d|0,I=(x<<21|x>>>11)^x,R=((L^(u<<25|u>>>7))+R|0)+W|0,u=(G<<30|G>>>2)^G,R=R+((u<<15|u>>>17)^G>>>10)|0,u=R^(R<<30|R>>>2),H=(((A0^
(w<<25|w>>>7))+H|0)+O|0)+((u<<15|u>>>17)^R>>>10)|0,u=H^(H<<30|H>>>2),F=(((c0^(B<<25|B>>>7))+F|0)+K|0)+((u<<15|u>>>17)^H>>>10)|0,u=F^(F<<30|F>>>2),V=((((I<<25|I>>>
7)^x>>>3)+V|0)+Q|0)+((u<<15|u>>>17)^F>>>10)|0,u=V^(V<<30|V>>>2),p=p+((u<<15|u>>>17)^V>>>10)|0,u=p^(p<<30|p>>>2),D=D+((u<<15|u>>>17)^p>>>10)|0,u=D^(D<<30|D>>>2),
I=g+((u<<15|u>>>17)^D>>>10)|0,u=(G<<21|G>>>11)^G,g=(((u<<25|u>>>7)^G>>>3)+K|0)+V|0,u=(E<<30|E>>>2)^E,x=((((m<<25|m>>>7)^u0)+x|0)+R|0)+((u<<15|u>>>17)^E>>>10)|0,
u=x^(x<<30|x>>>2),W=((((Z<<25|Z>>>7)^o0)+W|0)+H|0)+((u<<15|u>>>17)^x>>>10)|0,u=W^(W<<30|W>>>2),O=((((M<<25|M>>>7)^l0)+O|0)+F|0)+((u<<15|u>>>17)^W>>>10)|0,u=O^(O<<
30|O>>>2),K=g+((u<<15|u>>>17)^O>>>10)|0;continue}break}if(q=l+q|0,T=h+T|0,P=n+P|0,X=A+X|0,J=f+J|0,z=v+z|0,S=t+S|0,N=a+N|0,$=$+16|0,!($>>>0<r>>>0))break}i[(e>>2)+
864]=q,i[(e>>2)+865]=T,i[(e>>2)+866]=P,i[(e>>2)+867]=X,i[(e>>2)+868]=J,i[(e>>2)+869]=z,i[(e>>2)+870]=S,i[(e>>2)+871]=N;e:{if(e=b?k:8,e)for(r=(i0<<2)+(b||r0)|0,f=
0,b=e>>>0>8;;){if(b)break e;if(i[r+(f<<4)>>2]=i[(f<<2)+f0>>2],f=f+1|0,(e|0)==(f|0))break}return}c=c-16|0,o()}i[(e>>2)+864]=q,i[(e>>2)+865]=T,i[(e>>2)+866]=P,i[(e>>
2)+867]=X,i[(e>>2)+868]=J,i[(e>>2)+869]=z,i[(e>>2)+870]=S,i[(e>>2)+871]=N,c=c-16|0,o()}function z2(e,f,r,b,k){var a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,g=0,I=0,B=0,
m=0,M=0,d=0,y=0,E=0,Z=0,G=0,Q=0,R=0,p=0,D=0,H=0,F=0,V=0,x=0,W=0,O=0,K=0,L=0,q=0,T=0,P=0,X=0,J=0,z=0,S=0,N=0,$=0,_=0,i0=0,f0=0,r0=0,b0=0,k0=0,A0=0,c0=0,u0=0,o0=0,
l0=0,v0=0,s0=0,I0=0,C0=0,B0=0,m0=0,d0=0,y0=0,E0=0,Z0=0,G0=0,Q0=0,p0=0,R0=0,Y0=0,D0=0,H0=0,F0=0,V0=0,x0=0,W0=0,O0=0,T0=0,z0=0,S0=0,N0=0,$0=0,_0=0,i2=0,f2=0,r2=0,
a2=0,b2=0,n2=0,m2=0,M2=0,d2=0,x2=0,W2=0;for(T0=e+3776|0,z0=e+32|0,R0=f&3,a=R0<<2;l=a+((Q<<5)+z0|0)|0,f=i[l>>2],A=(Q<<3)+T0|0,i[A>>2]=i[(l>>2)+4],i[(A>>2)+1]=f,Q=
Q+1|0,(Q|0)!=8;);x2=e+1088|0,t=e,T=i[(e>>2)+944],u0=i[(e>>2)+945],P=i[(e>>2)+946],o0=i[(e>>2)+947],X=i[(e>>2)+948],l0=i[(e>>2)+949],J=i[(e>>2)+950],v0=i[(e>>2)+
951],z=i[(e>>2)+952],s0=i[(e>>2)+953],S=i[(e>>2)+954],I0=i[(e>>2)+955],N=i[(e>>2)+956],C0=i[(e>>2)+957],$=i[(e>>2)+958],B0=i[(e>>2)+959],W2=R0<<2;i:{e:{f:{for(;;){
if((d0|0)==128)break f;for(a=((d0<<4)+x2|0)+W2|0,f=i[a>>2],A=0,Y0=A|i[(a>>2)+4],h=f,_=i[(a>>2)+12],H=i[(a>>2)+8],i0=i[(a>>2)+20],F=i[(a>>2)+16],f0=i[(a>>2)+28],
M=i[(a>>2)+24],b0=i[(a>>2)+36],m0=i[(a>>2)+32],S0=i[(a>>2)+44],N0=i[(a>>2)+40],$0=i[(a>>2)+52],_0=i[(a>>2)+48],i2=i[(a>>2)+60],f2=i[(a>>2)+56],r2=i[(a>>2)+68],a2=
i[(a>>2)+64],d=i[(a>>2)+76],u=i[(a>>2)+72],y0=i[(a>>2)+84],D0=i[(a>>2)+80],E0=i[(a>>2)+92],H0=i[(a>>2)+88],Z0=i[(a>>2)+100],F0=i[(a>>2)+96],b2=i[(a>>2)+108],n2=
i[(a>>2)+104],f=i[(a>>2)+112],D=i[(a>>2)+116],e=i[(a>>2)+120],g=i[(a>>2)+124],Q=0,V0=0,m2=0,x0=0,M2=0,L=0,B=0,k0=0,w=0,R=$,a=B0,p=N,V=C0,m=S,x=I0,y=z,O=s0,I=J,A=
v0,v=X,l=l0,n=P,G=o0,E=T,Z=u0;W0=d,d2=u,G0=D,A0=f,O0=g,c0=e,K=Q<<5,e=K,u=i[(e>>2)+608],f=u+f0|0,e=i[(e>>2)+609]+M|0,e=(e+(f>>>0<u>>>0)|0)+O|0,g=f,f=f+y|0,e=e+(g>>>
0>f>>>0)|0,W=f,D=e,d=I,u=A,e=i[(K>>2)+602],A=e+Y0|0,f=i[(K>>2)+603]+h|0,e=(f+(e>>>0>A>>>0)|0)+a|0,f=A+R|0,e=((x^V)&O^V)+(e+(f>>>0<A>>>0)|0)|0,a=(m^p)&y^p,f=a+f|
0,g=f,a=e+(f>>>0<a>>>0)|0,A=O,f=A>>>23|0,I=(A<<9|y>>>23)^y,f=(f|y<<9)^A,R=I<<28,e=f,f=e>>>4|0,I=(e<<28|I>>>4)^y,f=(f|R)^A,R=I<<18,e=f,f=e>>>14|0,O=e<<18|I>>>14,
I=O+g|0,e=(f|R)+a|0,f=u,u=e+(I>>>0<O>>>0)|0,e=f+u|0,R=I+d|0,e=e+(R>>>0<I>>>0)|0,a=e,f=i[(K>>2)+606],d=f+i0|0,e=i[(K>>2)+607]+F|0,f=(e+(f>>>0>d>>>0)|0)+x|0,e=m+d|
0,f=f+(e>>>0<d>>>0)|0,Q0=e,d=f,g=A,r0=v,q=l,l=i[(K>>2)+604],f=l+_|0,e=i[(K>>2)+605]+H|0,e=(e+(f>>>0<l>>>0)|0)+V|0,A=f,f=f+p|0,e=e+(A>>>0>f>>>0)|0,A=(m^y)&R^m,l=
A+f|0,f=((g^x)&a^x)+e|0,V=l,A=f+(A>>>0>l>>>0)|0,f=(R<<9|a>>>23)^a,p=(a<<9|R>>>23)^R,l=p<<28,m=(f<<28|p>>>4)^R,f=(f>>>4|l)^a,p=m<<18,e=f>>>14|0,f=f<<18|m>>>14,l=
f+V|0,e=(e|p)+A|0,A=e+(f>>>0>l>>>0)|0,e=A+q|0,p=l+v|0,V=e+(p>>>0<l>>>0)|0,f=(V&(a^g)^g)+d|0,x=(y^R)&p^y,m=x+Q0|0,y=m,m=f+(m>>>0<x>>>0)|0,f=(p<<9|V>>>23)^V,v=(V<<
9|p>>>23)^p,x=v<<28,v=(f<<28|v>>>4)^p,f=(f>>>4|x)^V,x=v<<18,e=f>>>14|0,f=f<<18|v>>>14,v=f+y|0,e=(e|x)+m|0,d=e+(f>>>0>v>>>0)|0,e=d+G|0,m=n+v|0,e=e+(m>>>0<v>>>0)|
0,g=(R^p)&m^R,y=g+W|0,x=e,f=(e&(a^V)^a)+D|0,f=f+(g>>>0>y>>>0)|0,g=y,y=f,f=(m<<9|e>>>23)^e,D=(e<<9|m>>>23)^m,O=D<<28,D=(f<<28|D>>>4)^m,f=(f>>>4|O)^e,O=D<<18,e=f>>>
14|0,D=f<<18|D>>>14,f=D+g|0,e=(e|O)+y|0,D=e+(f>>>0<D>>>0)|0,e=Z+D|0,y=f+E|0,O=e+(y>>>0<E>>>0)|0,g=f,K=v,v=A,f=(E<<27|Z>>>5)^Z,W=(Z<<27|E>>>5)^E,A=W<<26,W=(f<<26|
W>>>6)^E,f=(f>>>6|A)^Z,A=W<<4,p0=f<<4|W>>>28,W=n&E,e=r0,r0=n|E,Q0=W|e&r0,n=p0+Q0|0,p0=G&Z,e=q,q=G|Z,f=(f>>>28|A)+(p0|e&q)|0,e=(f+(n>>>0<Q0>>>0)|0)+u|0,I=n+I|0,A=
e+(I>>>0<n>>>0)|0,f=I<<27,n=(A<<27|I>>>5)^I,e=(A>>>5|f)^A,G=n<<26,f=e,e=e>>>6|0,n=(f<<26|n>>>6)^I,e=(e|G)^A,G=n<<4,f=e,e=e>>>28|0,f=f<<4|n>>>28,n=I&r0|W,f=f+n|0,
e=(e|G)+(A&q|p0)|0,e=(e+(f>>>0<n>>>0)|0)+v|0,v=f+l|0,l=e+(v>>>0<f>>>0)|0,f=l^(v<<27|l>>>5),n=(l<<27|v>>>5)^v,G=n<<26,n=(f<<26|n>>>6)^v,f=(f>>>6|G)^l,G=n<<4,u=I&
v,q=I|v,E=u|q&E,n=E+(f<<4|n>>>28)|0,r0=A&l,W=A|l,f=(f>>>28|G)+(r0|W&Z)|0,e=(f+(n>>>0<E>>>0)|0)+d|0,f=n,n=n+K|0,G=e+(f>>>0>n>>>0)|0,f=n<<27,Z=(G<<27|n>>>5)^n,e=(G>>>
5|f)^G,E=Z<<26,f=e,e=e>>>6|0,Z=(f<<26|Z>>>6)^n,e=(e|E)^G,E=Z<<4,f=e,e=e>>>28|0,f=f<<4|Z>>>28,Z=n&q|u,f=f+Z|0,e=(e|E)+(G&W|r0)|0,e=(e+(f>>>0<Z>>>0)|0)+D|0,E=f+g|
0,Z=e+(E>>>0<f>>>0)|0,Q>>>0<=15&&(f=M,M=(f<<25|f0>>>7)^f0,B=(f0<<25|f>>>7)^f,w=M<<31,M=B<<31|M>>>1,u=B>>>1|w,M=(f<<25|f0>>>7)^M,w=M+i0|0,B=f,f=(f>>>7^u)+F|0,e=H0+
(f+(w>>>0<M>>>0)|0)|0,f=w+E0|0,e=e+(f>>>0<E0>>>0)|0,L=f,M=e,f=_<<25,w=H,u=(w<<25|_>>>7)^_,e=(w>>>7|f)^w,H=u<<31,f=e,e=e>>>1|0,f=f<<31|u>>>1,u=e|H,H=w,e=w>>>7|0,
w=(w<<25|_>>>7)^f,f=w+Y0|0,e=(e^u)+h|0,e=d2+(e+(f>>>0<w>>>0)|0)|0,f=f+W0|0,e=e+(f>>>0<W0>>>0)|0,k0=f,w=e,f=G0,h=f<<22,f=(A0<<22|f>>>10)^A0,u=(A0>>>10|h)^G0,h=u<<
13,e=f>>>19|0,u=(f<<13|u>>>19)^(A0<<26|G0>>>6),k0=u+k0|0,f=((e|h)^A0>>>6)+w|0,h=k0,w=f+(u>>>0>h>>>0)|0,e=w&1023,f=h,u=f^(f<<22|w>>>10),f=(e<<22|f>>>10)^w,h=u<<13,
e=f>>>19|0,f=f<<13|u>>>19,e=e|h,h=(w<<26|k0>>>6)^f,x0=h+L|0,e=(w>>>6^e)+M|0,M2=e+(h>>>0>x0>>>0)|0,g=m0<<25,h=(g|b0>>>7)^b0,d=m0>>>7|0,f=(d|b0<<25)^m0,M=h<<31,e=
f,f=e>>>1|0,e=e<<31|h>>>1,M=f|M,h=(b0>>>7|g)^e,f=h+f0|0,e=(M^d)+B|0,e=F0+(e+(f>>>0<h>>>0)|0)|0,f=f+Z0|0,e=e+(f>>>0<Z0>>>0)|0,u=f,M=e,B=F,g=B<<25,h=(g|i0>>>7)^i0,
d=B>>>7|0,f=(d|i0<<25)^B,F=h<<31,e=f,f=e>>>1|0,e=e<<31|h>>>1,F=f|F,B=(i0>>>7|g)^e,f=B+_|0,e=(d^F)+H|0,e=D0+(e+(f>>>0<B>>>0)|0)|0,f=f+y0|0,e=e+(f>>>0<y0>>>0)|0,h=
f,B=e,f=O0,e=c0<<22|f>>>10,F=(f<<22|c0>>>10)^f,f=e^c0,H=F<<13,e=f,f=e>>>19|0,e=e<<13|F>>>19,f=f|H,H=(c0<<26|O0>>>6)^e,L=H+h|0,e=(c0>>>6^f)+B|0,B=e+(H>>>0>L>>>0)|
0,f=B&1023,e=L,f=f<<22|e>>>10,e=e<<22,F=(B>>>10|e)^L,e=f^B,H=F<<13,f=e,e=e>>>19|0,f=(f<<13|F>>>19)^(B<<26|L>>>6),V0=f+u|0,e=((e|H)^B>>>6)+M|0,m2=e+(f>>>0>V0>>>0)|
0),g=V0,e=m2,Y0=b0,h=m0,_=S0,H=N0,i0=$0,F=_0,f0=i2,M=f2,D=x0,f=M2,d=b2,u=n2,b0=r2,m0=a2,S0=W0,N0=d2,$0=y0,_0=D0,i2=E0,f2=H0,r2=Z0,a2=F0,y0=G0,D0=A0,E0=O0,H0=c0,
Z0=k0,F0=w,b2=L,n2=B,Q=Q+1|0,(Q|0)!=20;);if(e=Z+u0|0,f=T,T=E+T|0,u0=e+(f>>>0>T>>>0)|0,f=G+o0|0,e=P,P=n+P|0,o0=f+(e>>>0>P>>>0)|0,e=l+l0|0,f=X,X=v+X|0,l0=e+(f>>>0>
X>>>0)|0,e=A+v0|0,f=J,J=I+J|0,v0=e+(f>>>0>J>>>0)|0,e=O+s0|0,f=z,z=y+z|0,s0=e+(f>>>0>z>>>0)|0,e=x+I0|0,f=S,S=m+S|0,I0=e+(f>>>0>S>>>0)|0,f=V+C0|0,e=N,N=p+N|0,C0=f+
(e>>>0>N>>>0)|0,e=a+B0|0,f=$,$=R+$|0,B0=e+(f>>>0>$>>>0)|0,d0=d0+32|0,!(d0>>>0<r>>>0))break}i[(t>>2)+944]=T,i[(t>>2)+945]=u0,i[(t>>2)+946]=P,i[(t>>2)+947]=o0,i[(t>>
2)+948]=X,i[(t>>2)+949]=l0,i[(t>>2)+950]=J,i[(t>>2)+951]=v0,i[(t>>2)+952]=z,i[(t>>2)+953]=s0,i[(t>>2)+954]=S,i[(t>>2)+955]=I0,i[(t>>2)+956]=N,i[(t>>2)+957]=C0,i[(t>>
2)+958]=$,i[(t>>2)+959]=B0;r:{if(f=b?k:16,k=f>>>1|0,k)for(b=b||z0,Q=0,a=R0<<2;;){if((Q|0)==8)break r;if(r=Q<<1,r>>>0>f>>>0)break e;if((f|0)==(r|0)||(l=(Q<<3)+T0|
0,e=i[l>>2],A=a+(b+(r<<4)|0)|0,i[A>>2]=i[(l>>2)+1],(f-r|0)==1))break i;if(i[(A>>2)+4]=e,Q=Q+1|0,(k|0)==(Q|0))break}return}break i}i[(t>>2)+944]=T,i[(t>>2)+945]=
u0,i[(t>>2)+946]=P,i[(t>>2)+947]=o0,i[(t>>2)+948]=X,i[(t>>2)+949]=l0,i[(t>>2)+950]=J,i[(t>>2)+951]=v0,i[(t>>2)+952]=z,i[(t>>2)+953]=s0,i[(t>>2)+954]=S,i[(t>>2)+
955]=I0,i[(t>>2)+956]=N,i[(t>>2)+957]=C0,i[(t>>2)+958]=$,i[(t>>2)+959]=B0;break i}c=c-16|0;e:{if(e=f>>>0>=r>>>0,e){if(e)break e;o()}o()}o()}c=c-16|0,o()}function S2(e,f,r,b,k){
var a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,g=0,I=0,B=0,m=0,M=0;u=i[e>>2];i:{if(u>>>0<=6){l=(u|0)==1||(u|0)==4?16:32;break i}if(l=42,(u|0)==11||(l=34,u>>>0>10))break i;
a=c-16|0,c=a,s[a+3|0]=0,s[a+4|0]=32,s[a+5|0]=48,s[a+6|0]=64,s[a+7|0]=28,s[a+8|0]=28,s[a+9|0]=32,s[a+10|0]=28,s[a+11|0]=32,s[a+12|0]=48,s[a+13|0]=64,s[a+14|0]=32,
s[a+15|0]=64;e:{if(u>>>0<=12){c=a+16|0,a=C[u+(a+3|0)|0];break e}c=c-16|0,o()}l=50-(a>>>1|0)|0}t=3136,h=e+3136|0;i:{if(!(i[(e>>2)+6]|i[(e>>2)+7])){for(;;)if(a=e+
t|0,i[a>>2]=0,i[(a>>2)+1]=0,t=t+8|0,(t|0)==3336)break i}for(w=e+32|0,t=0,A=(f&3)<<2;n=A+(w+(t<<5)|0)|0,a=i[n>>2],u=(t<<3)+h|0,i[u>>2]=i[(n>>2)+4],i[(u>>2)+1]=a,
t=t+1|0,(t|0)!=25;);}i:{e:{if(r>>>0<129){f:{r:{if(r)for(g=e+1088|0,B=(l>>>1|0)-1|0,v=(B<<3)+h|0,m=(f&3)<<2;;){if(I=r>>>0<l>>>0?r:l,a=I>>>1|0,a)for(M=a>>>0>=25?25:
a,t=0;u=(t<<3)+h|0,w=i[(u>>2)+1],n=((t<<5)+g|0)+m|0,A=i[n>>2],a=A&16711935,A=a<<24|a>>>8|(A<<8|A>>>24)&16711935,a=(A>>>1^A)&572662306,A=(a<<1|a)^A,a=(A>>>2^A)&202116108,
A=(a<<2|a)^A,a=(A>>>4^A)&15728880,A=(a<<4|a)^A,a=(A>>>8^A)&65280,A=(a<<8|a)^A,n=i[(n>>2)+4],a=n&16711935,n=a<<24|a>>>8|(n<<8|n>>>24)&16711935,a=(n>>>1^n)&572662306,
n=(a<<1|a)^n,a=(n>>>2^n)&202116108,n=(a<<2|a)^n,a=(n>>>4^n)&15728880,n=(a<<4|a)^n,a=(n>>>8^n)&65280,n=(a<<8|a)^n,a=A>>>16|n&-65536,i[u>>2]=i[u>>2]^(A&65535|n<<16),
i[(u>>2)+1]=a^w,t=t+1|0,(M|0)!=(t|0););if(r=r-I|0,!r&&b)break r;if(g=(I<<4)+g|0,g2(h,0),!r)break}if(!b)break f;break e}if(B>>>0<=24){e=i[(v>>2)+1]^-2147483648,i[v>>
2]=i[v>>2],i[(v>>2)+1]=e,g2(h,k>>>0<11);break e}c=c-16|0,o()}for(k=e+32|0,t=0,b=(f&3)<<2;f=(t<<3)+h|0,e=i[f>>2],r=i[(f>>2)+1],f=b+(k+(t<<5)|0)|0,i[f>>2]=r,i[(f>>
2)+4]=e,t=t+1|0,(t|0)!=25;);break i}c=c-16|0,r>>>0>128&&o(),o()}for(n=(f&3)<<2;;){if(w=k>>>0<l>>>0?k:l,k=k-w|0,e=w>>>1|0,e)for(u=e>>>0>=25?25:e,t=0;e=(t<<3)+h|0,
f=i[e>>2],a=n+((t<<5)+b|0)|0,e=i[(e>>2)+1],r=(f^e<<8)&65280,A=(r<<8|r)^(f&65535|e<<16),r=(A>>>4^A)&15728880,A=(r<<4|r)^A,r=(A>>>2^A)&202116108,A=(r<<2|r)^A,r=(A>>>
1^A)&572662306,A=(r<<1|r)^A,r=A&16711935,i[a>>2]=r<<24|r>>>8|(A<<8|A>>>24)&16711935,r=f>>>16|0,f=(r^e>>>8)&65280,f=(f<<8|f)^(r|e&-65536),e=(f>>>4^f)&15728880,f=
(e<<4|e)^f,e=(f>>>2^f)&202116108,f=(e<<2|e)^f,e=(f>>>1^f)&572662306,f=(e<<1|e)^f,e=f&16711935,i[(a>>2)+4]=e<<24|e>>>8|(f<<8|f>>>24)&16711935,t=t+1|0,(u|0)!=(t|0);)
;if(!k)break i;b=(w<<4)+b|0,g2(h,0)}}}function g2(e,f){var r=0,b=0,k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,g=0,I=0,B=0,m=0,M=0,d=0,y=0,E=0,Z=0,G=0,Q=0,R=0,p=0,D=0,
H=0,F=0,V=0,x=0,W=0,O=0,K=0,L=0,q=0,T=0,P=0,X=0,J=0,z=0,S=0,N=0,$=0,_=0,i0=0,f0=0,r0=0,b0=0,k0=0,A0=0,c0=0,u0=0,o0=0,l0=0,v0=0,s0=0,I0=0,C0=0,B0=0,m0=0,d0=0,y0=0,
E0=0,Z0=0,G0=0,Q0=0,p0=0,R0=0,Y0=0,D0=0,H0=0,F0=0,V0=0,x0=0,W0=0,O0=0,T0=0,z0=0,S0=0,N0=0,$0=0,_0=0,i2=0,f2=0,r2=0,a2=0,b2=0,n2=0;c0=i[(e>>2)+40]^-1,t=i[(e>>2)+
30],s0=i[(e>>2)+20],g=i[e>>2],I0=i[(e>>2)+10],u0=c0^(t^(s0^(g^I0))),C0=i[(e>>2)+41]^-1,D=i[(e>>2)+31],B0=i[(e>>2)+21],o0=i[(e>>2)+1],m0=i[(e>>2)+11],f0=C0^(D^(B0^
(o0^m0))),H=i[(e>>2)+42],d0=i[(e>>2)+32],a=i[(e>>2)+22],F=i[(e>>2)+12],V=i[(e>>2)+2]^-1,l0=H^(d0^(a^(F^V))),x0=i[(e>>2)+43],y0=i[(e>>2)+33],E0=i[(e>>2)+23],x=i[(e>>
2)+13],W=i[(e>>2)+3]^-1,Z=x0^(y0^(E0^(x^W))),Z0=i[(e>>2)+44],O=i[(e>>2)+34]^-1,k=i[(e>>2)+24]^-1,d=i[(e>>2)+14],r0=i[(e>>2)+4]^-1,I=Z0^(O^(k^(d^r0))),G0=i[(e>>2)+
45],W0=i[(e>>2)+35]^-1,b0=i[(e>>2)+25]^-1,Q0=i[(e>>2)+15],y=i[(e>>2)+5]^-1,u=G0^(W0^(b0^(Q0^y))),k0=i[(e>>2)+46],A=i[(e>>2)+36],E=i[(e>>2)+26],K=i[(e>>2)+6],p0=
i[(e>>2)+16]^-1,l=k0^(A^(E^(K^p0))),R0=i[(e>>2)+47],L=i[(e>>2)+37],Y0=i[(e>>2)+27],q=i[(e>>2)+7],D0=i[(e>>2)+17]^-1,h=R0^(L^(Y0^(q^D0))),B=i[(e>>2)+48],w=i[(e>>
2)+38],T=i[(e>>2)+28],m=i[(e>>2)+8],P=i[(e>>2)+18],G=B^(w^(T^(m^P))),v=i[(e>>2)+49],H0=i[(e>>2)+39],X=i[(e>>2)+29],v0=i[(e>>2)+9],Q=i[(e>>2)+19],n=v^(H0^(X^(v0^
Q)));i:{for(;;){if(b=g,r=Z,g=r,J=(0|(r<<1|r>>>31))^G,b=b^J,z=n^l0,r=z^o0,S=r,A0=b,N=(u<<1|u>>>31)^u0,b=N^F,Z=b<<22|b>>>10,$=f0,M=I^$,r=M^x,b=r<<22|r>>>10,F0=g^l,
g=F0^b0,O0=h,R=(h<<1|h>>>31)^l0,r=R^k,r=r<<21|r>>>11,h=g<<22|g>>>10,g=i[(T0>>2)+488]^(h|Z)^A0,k=r,o0=i[(T0>>2)+489]^(r|b)^S,f0=b,_=u^G,b=_^L,p=(n<<1|n>>>31)^I,r=
p^A,r=r<<10|r>>>22,b=b<<11|b>>>21,z0=(b|h^-1)^Z,S0=(k^-1|r)^f0,i0=($<<1|$>>>31)^l,n=i0^B,n=n<<7|n>>>25,L=n&b^h,A=r,V0=u0^O0,r=V0^v,r=r<<7|r>>>25,B=A&r^k,N0=(n|A0)^
b,$0=(r|S)^A,A0=Z&A0^n,S=f0&S^r,f&&(f2|0)==23)break i;if(f2=f2+1|0,b0=J^c0,v=z^C0,r2=N^H,a2=M^x0,b=R^r0,_0=b<<31|b>>>1,b=X^V0,h=b<<20|b>>>12,k=h,r=y^F0,n=r<<31|
r>>>1,r=i0^T,A=r<<19|r>>>13,r=p^p0,X=r<<27|r>>>5,G=X^-1,r=n^A&G,C0=r,b=_^D0,b2=b<<28|b>>>4,H=b2^-1,c0=H&k^_0,r=m^i0,r=r<<13|r>>>19,b=v0^V0,i2=b<<14|b>>>18,b=J^I0,
Z=b<<18|b>>>14,k=a^N,l0=k<<5|k>>>27,O0=i2^Z&l0,r0=r,r=z^m0,b=r<<18|r>>>14,r=M^E0,m=r<<5|r>>>27,r=r0^b&m,n2=r,f0=r,k=K^p,k=k<<14|k>>>18,r=q^_,K=r<<14|r>>>18,q=k,
k=i0^P,I=k<<10|k>>>22,r=Q^V0,k=r<<10|r>>>22,r=J^s0,r=r<<1|r>>>31,a=z^B0,F=a<<2|a>>>30,I0=(F|I)^q,a=M^W,Q=a<<1|a>>>31,a=d^R,l=a<<3|a>>>29,u0=_^Y0,x=u0<<13|u0>>>19,
s0=Q^(l|x),u0=c0^(I0^g^s0^O0),$=r,m0=(r|k)^K,V=N^V,r=F0^Q0,a=r<<3|r>>>29,r=E^p,u=r<<12|r>>>20,B0=V^(a|u),f0=C0^(m0^o0^B0^f0),d=G,G=A,A=D^z,D=A<<21|A>>>11,r=t^J,
A=r<<20|r>>>12,r=(A|G)^d,x0=r,H=(D|h)^H,E=r,v0=a,T=l,l=x,a=w^i0,y=a<<4|a>>>28,a=T^l&y,r=V0^H0,w=r<<4|r>>>28,r=w&u^v0,E0=r,J=k,r=N^d0,r=r<<22|r>>>10,N=b,P=I,I=F,
k=M^y0,d=k<<23|k>>>9,F=P^I&d,z=Z,b=l0,k=F0^W0,M=k<<8|k>>>24,d0=z^(b|M),l0=F^z0^a^d0^H,t=r,x=r&$^J,r=R^O,k=r<<7|r>>>25,y0=(k|m)^N,Z=E0^(x^S0)^y0^E,O=p^k0,p=O<<28|
O>>>4,E=M^-1,O=(p|E)^b,r=_^R0,W=r<<28|r>>>4,M=k^-1,r=(W|M)^m,W0=r,k0=r,r=v<<9|v>>>23,v=b0<<9|b0>>>23,_=y^-1,k=v&_^l,y=r,i0=w^-1,r=r&i0^u,b0=r,u=r,m=B,B=t,r=R^Z0,
r=r<<30|r>>>2,b=L,l=d,t=F0^G0,R=t<<31|t>>>1,d=(l|R^-1)^I,I=b^d^k^O,t=r,Q0=(r^-1|B)^$,u=Q0^m^u^k0,$=A,w=r2<<1|r2>>>31,Z0=w&D^h,I=Z0^I,r=a2<<1|a2>>>31,G0=r&A^G,u=
G0^u,k0=(w|_0)^D,A=p&i2^E,E=(v|Q)^_,p0=(q|R)^l,l=k0^(A^(E^(p0^N0))),R0=(r|n)^$,L=W&r0^M,Y0=(y|V)^i0,D0=(t|K)^B,h=R0^(L^(Y0^(D0^$0))),B=_0&b2^w,w=(z|i2)^p,T=Q&T^
v,P=q&P^R,G=B^(w^(T^(P^A0))),v=n&X^r,H0=(N|r0)^W,X=V&v0^y,Q=K&J^t,n=v^(H0^(X^(Q^S))),V=z0,W=S0,r0=b,y=m,K=N0,q=$0,m=A0,v0=S,t=O0,D=n2,T0=T0+8|0,(T0|0)==192)break}
i[e>>2]=g,i[(e>>2)+1]=o0,i[(e>>2)+2]=V^-1,i[(e>>2)+3]=W^-1,i[(e>>2)+4]=b^-1,i[(e>>2)+5]=y^-1,i[(e>>2)+6]=K,i[(e>>2)+7]=q,i[(e>>2)+8]=m,i[(e>>2)+9]=S,i[(e>>2)+10]=
I0,i[(e>>2)+11]=m0,i[(e>>2)+12]=F,i[(e>>2)+13]=x,i[(e>>2)+14]=d,i[(e>>2)+15]=Q0,i[(e>>2)+16]=p0^-1,i[(e>>2)+17]=D0^-1,i[(e>>2)+18]=P,i[(e>>2)+19]=Q,i[(e>>2)+20]=
s0,i[(e>>2)+21]=B0,i[(e>>2)+22]=a,i[(e>>2)+23]=E0,i[(e>>2)+24]=k^-1,i[(e>>2)+25]=b0^-1,i[(e>>2)+26]=E,i[(e>>2)+27]=Y0,i[(e>>2)+28]=T,i[(e>>2)+29]=X,i[(e>>2)+30]=
t,i[(e>>2)+31]=D,i[(e>>2)+32]=d0,i[(e>>2)+33]=y0,i[(e>>2)+34]=O^-1,i[(e>>2)+35]=W0^-1,i[(e>>2)+36]=A,i[(e>>2)+37]=L,i[(e>>2)+38]=w,i[(e>>2)+39]=H0,i[(e>>2)+40]=
c0^-1,i[(e>>2)+41]=C0^-1,i[(e>>2)+42]=H,i[(e>>2)+43]=x0,i[(e>>2)+44]=Z0,i[(e>>2)+45]=G0,i[(e>>2)+46]=k0,i[(e>>2)+47]=R0,i[(e>>2)+48]=B,i[(e>>2)+49]=v;return}i[e>>
2]=g,i[(e>>2)+1]=o0,i[(e>>2)+2]=z0^-1,i[(e>>2)+3]=S0^-1,i[(e>>2)+4]=L^-1,i[(e>>2)+5]=B^-1,i[(e>>2)+6]=N0,i[(e>>2)+7]=$0,i[(e>>2)+8]=A0,i[(e>>2)+9]=S}function A2(e,f,r){
var b=0,k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0;i:{t=i[(e>>2)+2],b=t>>>2|0,k=b+r|0,n=(k>>>0>=12?12:k)&14,k=t0[e+20>>1];e:{f:{if((n|0)!=(k|0)||(a=i[e>>2],a>>>0>6))
break f;r:switch(a-1|0){case 0:case 3:break r;default:break f}if(t>>>0>=516)break i;if(a=128-b|0,a=r>>>0<a>>>0?r:a,A=k-b|0,k=k>>>0>=A>>>0?A:0,w=k>>>0>a>>>0?a:k,
!w)break e;for(v=((b<<4)+e|0)+1088|0,k=0,a=0,A=0,b=0;n=b,b=h<<4,u=b+v|0,l=f+b|0,b=n|i[u>>2]^i[l>>2],A=i[(u>>2)+1]^i[(l>>2)+1]|A,a=i[(u>>2)+2]^i[(l>>2)+2]|a,k=i[(u>>
2)+3]^i[(l>>2)+3]|k,h=h+1|0,(w|0)!=(h|0););if(b=b?0:-2147483648,n=b,b=a?0:-2147483648,(n&b)==-2147483648?b=((A?0:-2147483648)&(k?0:-2147483648))==-2147483648:b=
0,b)break e}i[(e>>2)+3]=t,i[(e>>2)+5]=0}i[(e>>2)+4]=t,e0(e,f,r),i[(e>>2)+3]=i[(e>>2)+4];return}c=c-16|0;i:{if(e=b>>>0<=128,e){if(e)break i;o()}o()}o()}function o2(e){
var f=0,r=0,b=0,k=0,a=0,A=0,n=0;b=i[(e>>2)+4];i:{r=i[e>>2];e:{if(r>>>0<=6){f=(r|0)==1||(r|0)==4?16:32;break e}if(f=42,(r|0)==11||(f=34,r>>>0>10))break e;f=c-16|
0,c=f,s[f+3|0]=0,s[f+4|0]=32,s[f+5|0]=48,s[f+6|0]=64,s[f+7|0]=28,s[f+8|0]=28,s[f+9|0]=32,s[f+10|0]=28,s[f+11|0]=32,s[f+12|0]=48,s[f+13|0]=64,s[f+14|0]=32,s[f+15|
0]=64;f:{if(r>>>0<=12){c=f+16|0,f=C[r+(f+3|0)|0];break f}c=c-16|0,o()}if(f=f>>>1|0,(f|0)==50)break i;f=50-f|0}r=b>>>2|0,f=(r>>>0)%(f>>>0)|0;e:{if((f|0)!=(r|0)){
for(b=0,a=r-f|0,F2(e,a,0,0),n=e+1088|0;;){if(r=b+a|0,r>>>0>=128)break e;if(r=(r<<4)+n|0,A=i[(r>>2)+1],k=(b<<4)+n|0,i[k>>2]=i[r>>2],i[(k>>2)+1]=A,A=i[(r>>2)+3],i[(k>>
2)+2]=i[(r>>2)+2],i[(k>>2)+3]=A,r=f>>>0>b>>>0,b=b+1|0,!r)break}b=i[(e>>2)+7],f=a<<2,r=f+i[(e>>2)+6]|0,b=b+(r>>>0<f>>>0)|0,i[(e>>2)+6]=r,i[(e>>2)+7]=b,b=i[(e>>2)+
4]-f|0,i[(e>>2)+4]=b}i[(e>>2)+2]=b,i[(e>>2)+3]=b,i[(e>>2)+5]=0;return}c=c-16|0,o()}o()}function e2(e,f,r,b){var k=0,a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,g=0,I=0,
B=0,m=0,M=0,d=0,y=0,E=0,Z=0,G=0,Q=0,R=0,p=0,D=0;k=c-112|0,c=k,E=i[f>>2],Z=i[(f>>2)+1],G=i[(f>>2)+2],Q=i[(f>>2)+3],a=i[(f>>2)+4],A=i[(f>>2)+5],n=i[(f>>2)+6],t=i[(f>>
2)+7],u=i[(f>>2)+8],l=i[(f>>2)+9],h=i[(f>>2)+10],w=i[(f>>2)+11],f=i[(b>>2)+12],v=i[b>>2],g=i[(b>>2)+1],I=i[(b>>2)+2],B=i[(b>>2)+3],m=i[(b>>2)+4],M=i[(b>>2)+5],d=
i[(b>>2)+6],y=i[(b>>2)+7],R=i[(b>>2)+8],p=i[(b>>2)+9],D=i[(b>>2)+10],b=i[(b>>2)+11];i:{if(!e){i[k>>2]=E,i[(k>>2)+1]=Z,i[(k>>2)+2]=G,i[(k>>2)+3]=Q,i[(k>>2)+4]=0,
i[(k>>2)+5]=0,i[(k>>2)+6]=0,i[(k>>2)+7]=0,i[(k>>2)+8]=a,i[(k>>2)+9]=A,i[(k>>2)+10]=n,i[(k>>2)+11]=t,i[(k>>2)+12]=u,i[(k>>2)+13]=l,i[(k>>2)+14]=h,i[(k>>2)+15]=w,
i[(k>>2)+16]=f,i[(k>>2)+17]=f,i[(k>>2)+18]=f,i[(k>>2)+19]=f,i[(k>>2)+20]=v,i[(k>>2)+21]=g,i[(k>>2)+22]=I,i[(k>>2)+23]=B,i[(k>>2)+24]=m,i[(k>>2)+25]=M,i[(k>>2)+26]=
d,i[(k>>2)+27]=y,A2(r,k,7),i[k>>2]=R>>>16,i[(k>>2)+1]=p>>>16,i[(k>>2)+2]=D>>>16,i[(k>>2)+3]=b>>>16,M0(r,k,2),i[(r>>2)+3]=i[(r>>2)+4];break i}i[k>>2]=E<<24|a>>>8,
i[(k>>2)+1]=Z<<24|A>>>8,i[(k>>2)+2]=G<<24|n>>>8,i[(k>>2)+3]=Q<<24|t>>>8,i[(k>>2)+4]=a<<24|u>>>8,i[(k>>2)+5]=A<<24|l>>>8,i[(k>>2)+6]=n<<24|h>>>8,i[(k>>2)+7]=t<<24|
w>>>8,e=f<<16,i[(k>>2)+8]=e|(u<<24|v>>>16),i[(k>>2)+9]=e|(l<<24|g>>>16),i[(k>>2)+10]=e|(h<<24|I>>>16),i[(k>>2)+11]=e|(w<<24|B>>>16),i[(k>>2)+12]=v<<16|m>>>16,i[(k>>
2)+13]=g<<16|M>>>16,i[(k>>2)+14]=I<<16|d>>>16,i[(k>>2)+15]=B<<16|y>>>16,i[(k>>2)+16]=m<<16|R>>>16,i[(k>>2)+17]=M<<16|p>>>16,i[(k>>2)+18]=d<<16|D>>>16,i[(k>>2)+19]=
y<<16|b>>>16,A2(r,k,5)}c=k+112|0}function N2(e,f){e=e|0,f=f|0;var r=0;i[(e>>2)+2]=i[(f>>2)+4350],r=i[(f>>2)+4349],i[e>>2]=i[(f>>2)+4348],i[(e>>2)+1]=r}function $2(e,f,r,b,k,a){
e=e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0;var A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,g=0,I=0;A=c-640|0,c=A;i:{e:{f:{r:{k:{if(C[e+17432|0]!=2){s2(i[(e>>2)+4349],i[(e>>2)+4350],
r,b,a),f=1;break k}if(h=i[(e>>2)+4348],v=i[(e>>2)+4349],l=i[(e>>2)+4350],U(A+384|0,0,256),u=b>>>2|0,u)for(I=u>>>0>=16?16:u;w=(A+384|0)+(n<<4)|0,t=(n<<2)+r|0,t=C[t|
0]|C[t+1|0]<<8|(C[t+2|0]<<16|C[t+3|0]<<24),g=t&16711935,t=g<<24|g>>>8|(t<<8|t>>>24)&16711935,i[w>>2]=t,i[(w>>2)+1]=t,i[(w>>2)+2]=t,i[(w>>2)+3]=t,n=n+1|0,(I|0)!=
(n|0););if(i[(A>>2)+28]=7,i[(A>>2)+16]=f,i[(A>>2)+17]=f,i[(A>>2)+18]=f,i[(A>>2)+19]=f,i[(A>>2)+20]=0,i[(A>>2)+21]=0,i[(A>>2)+22]=0,i[(A>>2)+23]=0,i[(A>>2)+24]=0,
i[(A>>2)+25]=0,i[(A>>2)+26]=0,i[(A>>2)+27]=0,b>>>0>=68)break r;if(C[e+17434|0]==1&&(r=A+128|0,U(r,0,256),c2(e,(b&124)>>>0>h>>>0,1,A- -64|0,r,u),k2(A+384|0,u,r,16)),
n=A+128|0,r=A+384|0,j(n,r,256),U(A,0,64),U(r,0,256),i[(A>>2)+28]=7,i[(A>>2)+16]=f,i[(A>>2)+17]=f,i[(A>>2)+18]=f,i[(A>>2)+19]=f,i[(A>>2)+20]=k,i[(A>>2)+21]=k,i[(A>>
2)+22]=k,i[(A>>2)+23]=k,i[(A>>2)+24]=0,i[(A>>2)+25]=0,i[(A>>2)+26]=0,i[(A>>2)+27]=0,f=h>>>2|0,h>>>0>=68)break f;if(i[(e>>2)+65]=1,b=e+256|0,u=A- -64|0,e2(!C[e+17433|
0],e+17344|0,b,u),M0(b,u+32|0,2),e0(b,n,f),a0(b,r,f),q0(r,16,0,A,64),l>>>0>=273)break e;if(v?f=31-h2(v-1^v)|0:f=32,v2(A,64,f,1,a,l),!k){f=0;break k}for(b=i[(e>>
2)+4348],r=i[(e>>2)+4356],n=0;;){if((n|0)!=(h|0)){if((n|0)==64)break i;if(k=A+n|0,u=n^-1,f=0,n=n+1|0,t=C[k|0],k=r-(b+u<<3)|0,k=r>>>0>=k>>>0?k:0,!(t<<(k>>>0>=8?8:
k)&65280))continue;break k}break}if(f=0,l)for(n=0;f=i[(n<<2)+a>>2]+f|0,n=n+1|0,(l|0)!=(n|0););f=i[(e>>2)+4357]==(f|0)}return c=A+640|0,f|0}c=c-16|0,u>>>0>16&&o(),
o()}c=c-16|0,f>>>0>16&&o(),o()}c=c-16|0,l>>>0>272&&o(),o()}c=c-16|0,o()}function s2(e,f,r,b,k){var a=0,A=0,n=0,t=0;i:{e:{if(f>>>0<273){if(e?a=31-h2(e-1^e)|0:a=32,
!a)break i;if(t=b<<3,A=(t>>>0)/(a>>>0)|0,A>>>0>f>>>0)break e;if(v2(r,b,a,0,k,A),a>>>0<=t>>>0)for(b=0;n=((i[(b<<2)+k>>2]^-1)+e|0)+n|0,b=b+1|0,(A|0)!=(b|0););if((f|
0)!=(A|0))for(r=f-A<<2,f=(A<<2)+k|0,b=r+f|0,e=e-1|0,r=a&31;b=b-4|0,i[b>>2]=e&n,n=n>>>r|0,(f|0)!=(b|0););return}c=c-16|0,f>>>0>272&&o(),o()}o()}o()}function _2(e,f,r,b,k){
e=e|0,f=f|0,r=r|0,b=b|0,k=k|0;var a=0,A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,g=0,I=0,B=0,m=0,M=0,d=0;a=c-320|0,c=a;i:{e:{if(C[e+17434|0]==1){if(!r)break e;for(v=i[(f>>
2)+8],g=i[(f>>2)+9],I=i[(f>>2)+10],B=i[(f>>2)+11],m=k<<2,A=e+256|0,M=e+17344|0,d=k>>>0<17;;){if(n=i[(f>>2)+2],l=i[(f>>2)+3],h=i[f>>2],w=i[(f>>2)+1],u=i[(f>>2)+5],
i[(a>>2)+20]=i[(f>>2)+4],i[(a>>2)+21]=u,u=i[(f>>2)+7],i[(a>>2)+22]=i[(f>>2)+6],i[(a>>2)+23]=u,i[(a>>2)+12]=0,i[a>>2]=h,i[(a>>2)+1]=w,i[(a>>2)+2]=n,i[(a>>2)+3]=l,
n=i[(a>>2)+21],i[(a>>2)+4]=i[(a>>2)+20],i[(a>>2)+5]=n,n=i[(a>>2)+23],i[(a>>2)+6]=i[(a>>2)+22],i[(a>>2)+7]=n,l=t+v|0,i[(a>>2)+8]=l,h=t+g|0,i[(a>>2)+9]=h,w=t+I|0,
i[(a>>2)+10]=w,u=t+B|0,i[(a>>2)+11]=u,C[e+17434|0]==1){if(n=a- -64|0,U(n,0,256),!d)break i;c2(e,g0[(e>>2)+4348]<m>>>0,4,a,n,k),k2(b,k,n,16)}if(i[(e>>2)+65]=4,e2(
!C[e+17433|0],M,A,a),i[(a>>2)+16]=l,i[(a>>2)+17]=h,i[(a>>2)+18]=w,i[(a>>2)+19]=u,M0(A,a- -64|0,2),e0(A,b,k),a0(A,b,k),t=t+1|0,(t|0)==(r|0))break}break e}if(A=i[(f>>
2)+3],i[(a>>2)+2]=i[(f>>2)+2],i[(a>>2)+3]=A,A=i[(f>>2)+1],i[a>>2]=i[f>>2],i[(a>>2)+1]=A,A=i[(f>>2)+5],i[(a>>2)+4]=i[(f>>2)+4],i[(a>>2)+5]=A,A=i[(f>>2)+7],i[(a>>
2)+6]=i[(f>>2)+6],i[(a>>2)+7]=A,i[(a>>2)+8]=0,i[(a>>2)+9]=0,i[(a>>2)+10]=0,i[(a>>2)+11]=0,i[(a>>2)+28]=0,A=a- -64|0,j(A,a,48),i[(e>>2)+65]=4,n=!C[e+17433|0],u=e+
17344|0,e=e+256|0,e2(n,u,e,A),!r)break e;for(A=i[(f>>2)+8],n=i[(f>>2)+9],v=i[(f>>2)+10],f=i[(f>>2)+11];i[a>>2]=A+t,i[(a>>2)+1]=t+n,i[(a>>2)+2]=t+v,i[(a>>2)+3]=f+
t,M0(e,a,2),e0(e,b,k),a0(e,b,k),t=t+1|0,(t|0)!=(r|0););}c=a+320|0;return}c=c-16|0,k>>>0>16&&o(),o()}function i4(e,f,r,b,k,a){e=e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0;
var A=0,n=0,t=0;A=c-112|0,c=A,t=i[(f>>2)+5],n=i[(f>>2)+3],i[(A>>2)+18]=i[(f>>2)+2],i[(A>>2)+19]=n,n=i[(f>>2)+1],i[(A>>2)+16]=i[f>>2],i[(A>>2)+17]=n,i[(A>>2)+20]=
0,i[(A>>2)+21]=0,i[(A>>2)+22]=0,i[(A>>2)+23]=0,i[(A>>2)+24]=0,i[(A>>2)+25]=0,i[(A>>2)+26]=0,i[(A>>2)+27]=0,i[(A>>2)+12]=1,j(A,A- -64|0,48),D2(e,t,A,r,b,k,a),c=A+
112|0}function e4(e,f){e=e|0,f=f|0;var r=0;i[(e>>2)+2]=i[(f>>2)+1448],r=i[(f>>2)+1447],i[e>>2]=i[(f>>2)+1446],i[(e>>2)+1]=r}function f4(e,f,r){e=e|0,f=f|0,r=r|0;
var b=0,k=0;if(L0(e,g0[(e>>2)+1445]>8?12:1),r){for(k=e+5696|0,e=0;b=Y((e>>>0)%(r>>>0)|0,24)+f|0,X0(k,5,e,i[b>>2],i[(b>>2)+1]),e=e+1|0,(e|0)!=4;);return}o()}function r4(e,f,r,b,k,a){
return e=e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0,s2(i[(e>>2)+1447],i[(e>>2)+1448],r,b,a),1}function a4(e,f,r,b,k){e=e|0,f=f|0,r=r|0,b=b|0,k=k|0;var a=0,A=0,n=0,t=0,u=0;
if(a=c-16|0,c=a,i[(e>>2)+1]=4,A=i[(f>>2)+1],i[(e>>2)+1440]=i[f>>2],i[(e>>2)+1441]=A,A=i[(f>>2)+3],i[(e>>2)+1442]=i[(f>>2)+2],i[(e>>2)+1443]=A,A2(e,e+5696|0,5),r)
for(A=i[(f>>2)+8]|i[(f>>2)+4]<<8,n=i[(f>>2)+9]|i[(f>>2)+5]<<8,t=i[(f>>2)+10]|i[(f>>2)+6]<<8,u=i[(f>>2)+11]|i[(f>>2)+7]<<8,f=0;i[a>>2]=f+A,i[(a>>2)+1]=f+n,i[(a>>
2)+2]=f+t,i[(a>>2)+3]=f+u,M0(e,a,3),e0(e,b,k),a0(e,b,k),f=f+1|0,(r|0)!=(f|0););c=a+16|0}function b4(e,f,r,b,k,a){e=e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0;var A=0;i[(e>>
2)+1]=i[(f>>2)+5],A=i[(f>>2)+1],i[(e>>2)+1440]=i[f>>2],i[(e>>2)+1441]=A,A=i[(f>>2)+3],i[(e>>2)+1442]=i[(f>>2)+2],i[(e>>2)+1443]=A,A2(e,e+5696|0,5),M0(e,3616,2),
j0(e,r,b),a0(e,k,a),L0(e,g0[(e>>2)+1445]>8?12:1),V2(e,f,3632),e0(e,k,a),a0(e,k,a)}function V2(e,f,r){var b=0,k=0,a=0,A=0,n=0,t=0;b=c-16|0,c=b,a=i[(f>>2)+5],A=i[(f>>
2)+1],n=i[(f>>2)+2],t=i[(f>>2)+3],k=1<<(Y(g0[(e>>2)+1444]%5|0,5)-i[(f>>2)+4]|0)+5,i[b>>2]=k+i[f>>2],i[(b>>2)+1]=k+A,i[(b>>2)+2]=k+n,i[(b>>2)+3]=k+t,i[(e>>2)+1]=
a,f=i[(b>>2)+1],i[(e>>2)+1440]=i[b>>2],i[(e>>2)+1441]=f,f=i[(b>>2)+3],i[(e>>2)+1442]=i[(b>>2)+2],i[(e>>2)+1443]=f,A2(e,e+5696|0,5),M0(e,r,2),c=b+16|0}function k4(e,f,r,b,k,a){
e=e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0,V2(e,f,3648),e0(e,r,b),a0(e,k,a)}function A4(e,f){e=e|0,f=f|0;var r=0;i[(e>>2)+2]=i[(f>>2)+4356],r=i[(f>>2)+4355],i[e>>2]=i[(f>>
2)+4354],i[(e>>2)+1]=r}function n4(e,f,r){e=e|0,f=f|0,r=r|0;var b=0,k=0;r||(c=c-16|0,o()),r=i[(f>>2)+2],b=i[(f>>2)+3],k=i[(f>>2)+4],i[(e>>2)+4336]=k,i[(e>>2)+4337]=
k,i[(e>>2)+4338]=k,i[(e>>2)+4339]=k,i[(e>>2)+4340]=b,i[(e>>2)+4341]=b,i[(e>>2)+4342]=b,i[(e>>2)+4343]=b,i[(e>>2)+4344]=r,i[(e>>2)+4345]=r,i[(e>>2)+4346]=r,i[(e>>
2)+4347]=r,r=e+11648|0,I2(r,i[(e>>2)+4349],i[(e>>2)+4350],3),j0(r,i[f>>2],i[(f>>2)+1]),I2(e+256|0,i[(e>>2)+4349],i[(e>>2)+4350],0),I2(e+5952|0,i[(e>>2)+4349],i[(e>>
2)+4350],1),i[(e>>2)+67]=i[(e>>2)+68],i[(e>>2)+1491]=i[(e>>2)+1492]}function I2(e,f,r,b){var k=0,a=0;if(k=c-256|0,c=k,L0(e,f),U(k,0,256),a=(r|0)==24?1:r>>>2|0,f=
a-1|0,f>>>0<=15){f=(f<<4)+k|0,r=b&255,i[f>>2]=r,i[(f>>2)+1]=r,i[(f>>2)+2]=r,i[(f>>2)+3]=r,e0(e,k,a),c=k+256|0;return}c=c-16|0,o()}function t4(e,f,r,b,k,a){return e=
e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0,s2(i[(e>>2)+4355],i[(e>>2)+4356],r,b,a),1}function c4(e,f,r,b,k){e=e|0,f=f|0,r=r|0,b=b|0,k=k|0;var a=0,A=0,n=0,t=0,u=0;if(a=c-
16|0,c=a,C2(e,1936,f,f+16|0),r)for(A=i[(f>>2)+8],n=i[(f>>2)+9],t=i[(f>>2)+10],u=i[(f>>2)+11],f=0;i[a>>2]=f+A,i[(a>>2)+1]=f+n,i[(a>>2)+2]=f+t,i[(a>>2)+3]=f+u,a0(
B2(e,a,4,b,k),b,k),f=f+1|0,(r|0)!=(f|0););c=a+16|0}function C2(e,f,r,b){var k=0,a=0;k=c-96|0,c=k,a=i[(e>>2)+4339],i[(k>>2)+2]=i[(e>>2)+4338],i[(k>>2)+3]=a,a=i[(e>>
2)+4337],i[k>>2]=i[(e>>2)+4336],i[(k>>2)+1]=a,a=i[(e>>2)+4341],i[(k>>2)+4]=i[(e>>2)+4340],i[(k>>2)+5]=a,a=i[(e>>2)+4343],i[(k>>2)+6]=i[(e>>2)+4342],i[(k>>2)+7]=
a,a=i[(e>>2)+4345],i[(k>>2)+8]=i[(e>>2)+4344],i[(k>>2)+9]=a,a=i[(e>>2)+4347],i[(k>>2)+10]=i[(e>>2)+4346],i[(k>>2)+11]=a,a=i[(f>>2)+1],i[(k>>2)+12]=i[f>>2],i[(k>>
2)+13]=a,a=i[(f>>2)+3],i[(k>>2)+14]=i[(f>>2)+2],i[(k>>2)+15]=a,f=i[(r>>2)+3],i[(k>>2)+18]=i[(r>>2)+2],i[(k>>2)+19]=f,f=i[(r>>2)+1],i[(k>>2)+16]=i[r>>2],i[(k>>2)+
17]=f,f=i[(b>>2)+3],i[(k>>2)+22]=i[(b>>2)+2],i[(k>>2)+23]=f,f=i[(b>>2)+1],i[(k>>2)+20]=i[b>>2],i[(k>>2)+21]=f,A2(e+11648|0,k,6),c=k+96|0}function B2(e,f,r,b,k){
var a=0,A=0,n=0,t=0,u=0,l=0;a=c-32|0,c=a,t=i[(e>>2)+4350],A=t>>>2|0;i:{e:{f:{if(t>>>0<68){t=(Y(k>>>0>A>>>0,5696)+e|0)+256|0,i[(t>>2)+1]=r,u=e+11648|0;r:{if((r|0)!=
1){for(r=0;;){if(n=i[(f>>2)+3],i[(a>>2)+2]=i[(f>>2)+2],i[(a>>2)+3]=n,n=i[(f>>2)+1],i[a>>2]=i[f>>2],i[(a>>2)+1]=n,i[(a>>2)+4]=r,i[(a>>2)+5]=r,i[(a>>2)+6]=r,i[(a>>
2)+7]=r,e0(u,a,2),a0(u,e,A),r){if(n=Y(r-1|0,A),n>>>0>k>>>0)break e;if(l=k-n|0,l>>>0<A>>>0)break i;k2(e,A,(n<<4)+b|0,A)}if(e0(t,e,A),r=r+1|0,!(Y(A,r)>>>0<=k>>>0))
break}break r}if(f=i[f>>2],i[a>>2]=f,i[(a>>2)+1]=f,i[(a>>2)+2]=f,i[(a>>2)+3]=f,r=0,f=i[481],i[(a>>2)+4]=i[480],i[(a>>2)+5]=f,f=i[483],i[(a>>2)+6]=i[482],i[(a>>2)+
7]=f,e0(u,a,2),a0(u,e,A),e0(t,e,A),!k)break r;for(k=(k<<4)+b|0;;){if(!A)break f;if(u=i[(b>>2)+3],n=i[(b>>2)+2],l=i[(b>>2)+1],f=(r>>>0)/(A>>>0)|0,f=i[((r-Y(f,A)<<
4)+e|0)+((f+1&3)<<2)>>2],i[a>>2]=f^i[b>>2],i[(a>>2)+1]=f^l,i[(a>>2)+2]=f^n,i[(a>>2)+3]=f^u,e0(t,a,1),r=r+1|0,b=b+16|0,(k|0)==(b|0))break}}return c=a+32|0,t}c=c-
16|0,A>>>0>16&&o(),o()}o()}c=c-16|0;e:{if(e=k>>>0>=n>>>0,e){if(e)break e;o()}o()}o()}c=c-16|0,A>>>0>l>>>0&&o(),o()}function u4(e,f,r,b,k,a){e=e|0,f=f|0,r=r|0,b=
b|0,k=k|0,a=a|0;var A=0,n=0,t=0,u=0,l=0,h=0,w=0,v=0,g=0,I=0,B=0,m=0,M=0,d=0,y=0,E=0,Z=0,G=0,Q=0,R=0,p=0;A=c-864|0,c=A;i:{e:{f:{r:{k:{o:{a:{if(h=i[(e>>2)+4356],h>>>
0>=2)for(u=i[(e>>2)+4354],v=u>>>1|0,B=u>>>2|0,Z=A+800|0,m=u<<1,G=b-u|0,M=A+784|4,Q=u>>>0<66;;){if(U(A,0,512),U(A+512|0,0,256),!Q)break a;for(g=h>>>1|0,l=0;;){for(n=
(l^-1)+g|0,d=n>>>0>=3?3:n,y=d+1|0,I=l+1|0,R=l+2|0,p=l+3|0,n=0;;){if(t=Y(n+l|0,u)<<1,t>>>0>b>>>0)break i;if(E=b-t|0,E>>>0<m>>>0)break o;if(X0(A,v,n,r+t|0,m),t=(n|
0)!=(d|0),n=n+1|0,!t)break}for(n=0,i[(A>>2)+194]=0,i[(A>>2)+192]=0,i[(A>>2)+193]=0,i[(A>>2)+196]=0,i[M>>2]=0,i[(M>>2)+1]=0,i[(M>>2)+2]=0,i[(A>>2)+200]=l,i[(A>>2)+
201]=I,i[(A>>2)+202]=R,i[(A>>2)+203]=p,i[(A>>2)+206]=y,i[(A>>2)+204]=A,i[(A>>2)+205]=v,t=A+512|0,i[(A>>2)+207]=t,i[(A>>2)+208]=B,i[(A>>2)+212]=w,i[(A>>2)+213]=w,
i[(A>>2)+214]=w,i[(A>>2)+215]=w,C2(e,3088,f,A+848|0),a0(B2(e,Z,y,A,v),t,B);;){if(t=Y(n+l|0,u),t>>>0>b>>>0)break i;if(I=b-t|0,I>>>0<u>>>0)break e;if(q0(A+512|0,B,
n,r+t|0,u),t=(n|0)!=(d|0),n=n+1|0,!t)break}if(l=l+y|0,!(g>>>0>l>>>0))break}t=h&1;t:{if(!t)break t;if(n=Y(u,h),n>>>0>b>>>0)break k;if(l=Y(h-1|0,u),l>>>0>n>>>0)break r;
if(n=Y(u,g),n>>>0>G>>>0)break f;if(!u)break t;j(r+n|0,r+l|0,u)}if(w=w+1|0,h=t+g|0,!(h>>>0>1))break}X0(k,a,0,r,b),c=A+864|0;return}c=c-16|0,v>>>0>32&&o(),o()}c=c-
16|0,m>>>0>E>>>0&&o(),o()}c=c-16|0,b>>>0<n>>>0&&o(),o()}c=c-16|0;r:{k:{if(b>>>0>=l>>>0){if(b>>>0<n>>>0)break k;if(n>>>0>=l>>>0)break r;o()}o()}o()}o()}o()}c=c-16|
0,u>>>0>I>>>0&&o(),o()}c=c-16|0;i:{if(e=b>>>0>=t>>>0,e){if(e)break i;o()}o()}o()}function o4(e,f,r,b,k,a){e=e|0,f=f|0,r=r|0,b=b|0,k=k|0,a=a|0;var A=0,n=0;A=c-16|
0,c=A,n=i[(f>>2)+4]-1|0,i[A>>2]=n,i[(A>>2)+1]=n,i[(A>>2)+2]=n,i[(A>>2)+3]=n,C2(e,3664,1936,A),a0(B2(e,f,i[(f>>2)+5],r,b),k,a),c=A+16|0}U0=C,O2(h0);var J0=[null,
L2,e4,f4,r4,a4,b4,k4,A4,n4,t4,c4,u4,o4,N2,R2,$2,_2,i4];function m4(){return n0.byteLength>>16}return{memory:Object.create(Object.prototype,{grow:{},buffer:{get:function(){
return n0}}}),check:K2,finish:j2,plan:q2,start:T2,update:P2,window:X2}}return U2({})}
